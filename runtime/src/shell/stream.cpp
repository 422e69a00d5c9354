#include "shell/stream.hpp"

#include "console/console.hpp"
#include "console/keys.hpp"
#include "files/channels.hpp"
#include "files/costs.hpp"
#include "files/drive.hpp"

namespace qb::detail::shell {

Drive::Location place_to_write(std::string_view name, bool appends) {
  const Drive::Literally literally(drive());
  Drive::Location location =
      drive().checked(name, appends ? drive().to_update(name) : drive().to_write(name));
  channels().require_closed(location.path);
  return location;
}

Stream::Stream() : device_(&console()) {}

Stream::Stream(std::string_view name, bool appends) {
  const std::optional<Device> device = device_named(name);
  if (device == Device::serial) raise(error::device_unavailable);
  if (device == Device::printer) {
    device_ = &channels().printer();
  } else if (!device) {
    file_ = DiskFile(place_to_write(name, appends), appends ? DiskFile::Use::extend : DiskFile::Use::rewrite);
  } else if (device != Device::null) {
    device_ = &console();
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
  if (prompt_.empty() || device_ != &console() || ++rows_ % rows_to_a_screen != 0) return;
  device_->write(prompt_);
  device_->finish();
  wait_for_key();
  device_->end_line();
}

}  // namespace qb::detail::shell
