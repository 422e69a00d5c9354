#include "shell/stream.hpp"

#include <retrace/emu/bios.hpp>

#include "costs.hpp"

namespace retrace::dos {

Drive::Location place_to_write(Drive& drive, std::string_view name, bool appends) {
  const Drive::NoFallback no_fallback(drive);
  Drive::Location location = drive.checked(name, appends ? drive.to_update(name) : drive.to_write(name));
  drive.require_closed(location.path);
  return location;
}

std::string read_typed_line(Dos& dos) {
  constexpr std::size_t room = 128;
  std::string line = dos.console().read_line(room);
  line.pop_back();
  return line;
}

Stream::Stream(Dos& dos, std::string_view name, bool appends) : dos_(dos), device_(device_named(name)) {
  if (device_ == Device::serial) fail(Fault::not_ready);
  if (device_) return;
  file_ = DiskFile(dos.drive(), place_to_write(dos.drive(), name, appends),
                   appends ? DiskFile::Use::extend : DiskFile::Use::rewrite);
}

void Stream::write(std::string_view bytes) {
  if (device_ == Device::console) return show(bytes);
  if (device_ == Device::printer) dos_.printer().print(bytes);
  file_.write(file_.size(), bytes);
  file_.flush();
  spend(cost::block_byte * std::ssize(bytes));
}

void Stream::line(std::string_view text) { write(std::string(text) + "\r\n"); }

void Stream::show(std::string_view text) {
  constexpr int rows_to_a_screen = 23;
  while (!text.empty()) {
    const std::string_view row = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(row.size());
    dos_.console().write(row);
    if (prompt_.empty() || !row.ends_with('\n') || ++rows_ % rows_to_a_screen != 0) continue;
    dos_.console().write(prompt_);
    bios::read_key();
    dos_.console().write("\r\n");
  }
}

}  // namespace retrace::dos
