#include "files/channels.hpp"

#include <algorithm>
#include <utility>

#include "console/console.hpp"
#include "core/advice.hpp"
#include "core/runtime.hpp"
#include "files/drive.hpp"
#include "files/record_files.hpp"
#include "values/strings.hpp"

namespace qb::detail {
namespace {

constexpr std::size_t most_open_files = 15;  // DOS has 20 handles a program, and takes five

bool is(OpenMode mode, OpenMode any_of) { return (mode.bits & any_of.bits) != 0; }

void empty_fields(const std::vector<char>& buffer) { empty_borrowers({buffer.data(), buffer.size()}); }

}  // namespace

Channel& Channels::at(int number) const {
  const auto found = open_.find(number);
  if (found == open_.end())
    raise(error::bad_file_name_or_number, "No file is open as #" + std::to_string(number));
  return *found->second;
}

int Channels::first_free() const {
  int number = 1;
  while (open_.contains(number)) ++number;
  return number;
}

void Channels::require_closed(const std::filesystem::path& path, OpenMode modes) const {
  for (const auto& [number, channel] : open_) {
    if (is(channel->mode(), modes) && storage().are_same(channel->path(), path))
      raise_about(error::file_already_open, path);
  }
}

void Channels::open(int number, std::string_view name, OpenMode mode, int record_length) {
  if (number < 1 || number > highest_number || name.empty()) raise(error::bad_file_name_or_number);
  if (open_.contains(number)) raise_about(error::file_already_open, at(number).path());
  if (open_.size() >= most_open_files) raise(error::too_many_files);
  const std::optional<Device> device = device_to_open(name);
  open_.emplace(number, device ? open_device(*device, number, mode, record_length)
                               : attach(open_file(name, mode), number, mode, record_length));
}

DiskFile Channels::open_file(std::string_view name, OpenMode mode) const {
  const Drive::Location location = drive().checked(name, is(mode, FOR_INPUT)    ? drive().to_read(name)
                                                         : is(mode, FOR_OUTPUT) ? drive().to_write(name)
                                                                                : drive().to_update(name));
  if (is(mode, FOR_OUTPUT | FOR_APPEND)) require_closed(location.path);
  // Otherwise a copy from A:X to C:X would read the file that it has just emptied, and seem to have worked.
  if (!location.stand_in.empty()) require_closed(location.stand_in, FOR_OUTPUT);
  flush();
  if (is(mode, FOR_INPUT)) return {location, DiskFile::Use::read};
  if (is(mode, FOR_OUTPUT)) return {location, DiskFile::Use::rewrite};
  return {location, is(mode, FOR_APPEND) ? DiskFile::Use::extend : DiskFile::Use::update};
}

std::unique_ptr<Channel> Channels::attach(DiskFile file, int number, OpenMode mode, int record_length) {
  if (is(mode, FOR_INPUT)) return std::make_unique<InputFile>(std::move(file));
  if (is(mode, FOR_OUTPUT)) return std::make_unique<OutputFile>(std::move(file), FOR_OUTPUT);
  if (is(mode, FOR_APPEND)) return std::make_unique<OutputFile>(std::move(file), FOR_APPEND);
  if (is(mode, FOR_BINARY)) return std::make_unique<BinaryFile>(std::move(file), mode);
  std::vector<char>& buffer = record_buffers_[number];
  buffer.resize(record_length);
  return std::make_unique<RandomFile>(std::move(file), mode | FOR_RANDOM, buffer);
}

std::unique_ptr<Channel> Channels::open_device(Device device, int number, OpenMode mode, int record_length) {
  if (device == Device::null) return attach({}, number, mode, record_length);
  if (device == Device::serial) raise(error::device_unavailable);
  if (device == Device::console && !is(mode, FOR_INPUT)) return std::make_unique<ConsoleDevice>(device, mode);
  const bool reads = device == Device::keyboard || device == Device::console;
  if (is(mode, reads ? FOR_OUTPUT | FOR_APPEND : FOR_INPUT | FOR_APPEND)) raise(error::bad_file_mode);
  if (reads) return std::make_unique<KeyboardDevice>();
  if (device == Device::screen && is(mode, FOR_BINARY)) raise(error::bad_file_mode);
  if (device == Device::raw_console) {
    if (!is(mode, FOR_OUTPUT)) raise(error::bad_file_mode);
    return std::make_unique<ConsoleDevice>(device, mode);
  }
  if (device == Device::printer) return std::make_unique<OutputDevice>(paper(), printer_device_width_);
  return std::make_unique<OutputDevice>(console(), screen_device_width_);
}

void Channels::flush() const {
  for (const auto& [number, channel] : open_) channel->flush();
  if (paper_) paper_->flush();
}

void Channels::close(int number) {
  if (const auto buffer = record_buffers_.extract(number)) empty_fields(buffer.mapped());
  if (const auto entry = open_.extract(number)) entry.mapped()->flush();
}

void Channels::close_all() {
  for (const auto& [number, buffer] : std::exchange(record_buffers_, {})) empty_fields(buffer);
  const auto closing = std::exchange(open_, {});  // what an error skips is still flushed as it is destroyed
  for (const auto& [number, channel] : closing) channel->flush();
  if (paper_) paper_->flush();
}

Output& Channels::paper() {
  if (!paper_) {
    constexpr std::string_view name = "C:\\PRINTER.TXT";
    DiskFile file(drive().checked(name, drive().to_write(name)), DiskFile::Use::extend);
    paper_ = std::make_unique<OutputFile>(std::move(file), FOR_APPEND);
  }
  return *paper_;
}

OutputDevice& Channels::printer() {
  if (!printer_) printer_ = std::make_unique<OutputDevice>(paper(), printer_width_);
  return *printer_;
}

void Channels::set_printer_width(int width) {
  printer_width_ = width;
  if (printer_) printer_->set_width(width);
}

void Channels::set_device_width(Device device, int width) {
  require(device == Device::printer || device == Device::screen || device == Device::serial);
  if (device == Device::printer) printer_device_width_ = width;
  if (device == Device::screen) screen_device_width_ = width;
}

Channels& channels() { return state<Channels>(); }

}  // namespace qb::detail
