#include "shell/stream.hpp"

#include "console/console.hpp"
#include "console/keys.hpp"
#include "files/channels.hpp"
#include "files/costs.hpp"
#include "files/drive.hpp"
#include "interrupts/dos.hpp"

namespace qb::detail::shell {

namespace {

/// DOS's console. BASIC's cursor follows it, so that the line editor can take commands there.
class ShellScreen final : public Output {
 public:
  int column() const override { return console().column(); }
  int width() const override { return unlimited_width; }
  void end_line() override { write("\r\n"); }

  void write(std::string_view text) override {
    console().hand_cursor_to_dos();
    services::write_to_console(text == "\f" ? "\x1B[2J" : text);  // a lone form feed is the command CLS
    console().take_cursor_from_dos();
  }
};

Output* shell_screen() { return &state<ShellScreen>(); }

}  // namespace

Drive::Location place_to_write(std::string_view name, bool appends) {
  const Drive::Literally literally(drive());
  Drive::Location location =
      drive().checked(name, appends ? drive().to_update(name) : drive().to_write(name));
  channels().require_closed(location.path);
  return location;
}

Stream::Stream() : device_(shell_screen()) {}

Stream::Stream(std::string_view name, bool appends) {
  const std::optional<Device> device = device_named(name);
  if (device == Device::serial) raise(error::device_unavailable);
  if (device == Device::printer) {
    device_ = &channels().printer();
  } else if (!device) {
    file_ = DiskFile(place_to_write(name, appends), appends ? DiskFile::Use::extend : DiskFile::Use::rewrite);
  } else if (device != Device::null) {
    device_ = shell_screen();
  }
}

void Stream::write(std::string_view bytes) {
  if (device_ == nullptr) {
    file_.write(file_.size(), bytes);
    file_.flush();
    return retrace::spend(file_cost::block_byte * std::ssize(bytes));
  }
  while (!bytes.empty()) {
    const std::string_view text = bytes.substr(0, bytes.find_first_of("\r\n"));
    device_->write(text);
    bytes.remove_prefix(text.size());
    if (bytes.empty()) break;
    bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : 1);
    end_line();
  }
  device_->finish();
}

void Stream::line(std::string_view text) { write(std::string(text) + "\r\n"); }

void Stream::end_line() {
  constexpr int rows_to_a_screen = 23;
  device_->end_line();
  if (prompt_.empty() || device_ != shell_screen() || ++rows_ % rows_to_a_screen != 0) return;
  device_->write(prompt_);
  device_->finish();
  wait_for_key();
  device_->end_line();
}

}  // namespace qb::detail::shell
