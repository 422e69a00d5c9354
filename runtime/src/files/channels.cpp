#include "files/channels.hpp"

#include <algorithm>
#include <utility>

#include <retrace/dos/drive.hpp>
#include <retrace/runtime/advice.hpp>
#include "console/console.hpp"
#include "core/state.hpp"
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

bool Channels::has_open(const std::filesystem::path& path, OpenMode modes) const {
  return std::ranges::any_of(open_, [&](const auto& entry) {
    return is(entry.second->mode(), modes) && drive().storage().are_same(entry.second->path(), path);
  });
}

void Channels::require_closed(const std::filesystem::path& path, OpenMode modes) const {
  if (has_open(path, modes)) raise_about(error::file_already_open, path);
}

void Channels::open(int number, std::string_view name, OpenMode mode, int record_length) {
  if (number < 1 || number > highest_number || name.empty()) raise(error::bad_file_name_or_number);
  if (open_.contains(number)) raise_about(error::file_already_open, at(number).path());
  if (open_.size() >= most_open_files) raise(error::too_many_files);
  const std::optional<Device> device = device_to_open(name);
  open_.emplace(number, device ? open_device(*device, number, mode, record_length)
                               : attach(DiskFile(with_basic_errors([&] { return open_file(name, mode); })),
                                        number, mode, record_length));
}

dos::DiskFile Channels::open_file(std::string_view name, OpenMode mode) const {
  using Use = dos::DiskFile::Use;
  const dos::Drive::Location location =
      drive().checked(name, is(mode, FOR_INPUT)    ? drive().to_read(name)
                            : is(mode, FOR_OUTPUT) ? drive().to_write(name)
                                                   : drive().to_update(name));
  if (is(mode, FOR_OUTPUT | FOR_APPEND)) require_closed(location.path);
  // The stand-in must not be open FOR OUTPUT. Otherwise a copy from A:X to C:X would read the file that it
  // has just emptied, and seem to have worked.
  if (!location.stand_in.empty()) require_closed(location.stand_in, FOR_OUTPUT);
  flush();
  if (is(mode, FOR_INPUT)) return {drive(), location, Use::read};
  if (is(mode, FOR_OUTPUT)) return {drive(), location, Use::rewrite};
  return {drive(), location, is(mode, FOR_APPEND) ? Use::extend : Use::update};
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
  if (device == Device::null) return attach(DiskFile(), number, mode, record_length);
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
  if (device == Device::printer)
    return std::make_unique<OutputDevice>(printer_output(), printer_device_width_);
  return std::make_unique<OutputDevice>(console(), screen_device_width_);
}

void Channels::flush() const {
  for (const auto& [number, channel] : open_) channel->flush();
  with_basic_errors([] { state().dos.printer().flush(); });
}

void Channels::flush_for_dos() const {
  try {
    flush();
  } catch (const Error&) {
    dos::fail(dos::Fault::disk_full);
  }
}

void Channels::close(int number) {
  if (const auto buffer = record_buffers_.extract(number)) empty_fields(buffer.mapped());
  if (const auto entry = open_.extract(number)) entry.mapped()->flush();
}

void Channels::close_all() {
  for (const auto& [number, buffer] : std::exchange(record_buffers_, {})) empty_fields(buffer);
  const auto closing = std::exchange(open_, {});  // if one fails, the destructors still flush the others
  for (const auto& [number, channel] : closing) channel->flush();
  with_basic_errors([] { state().dos.printer().flush(); });
}

Output& Channels::printer_output() {
  with_basic_errors([] { state().dos.printer().load_paper(); });
  return printer_output_;
}

OutputDevice& Channels::printer() {
  if (!printer_) printer_ = std::make_unique<OutputDevice>(printer_output(), printer_width_);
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

}  // namespace qb::detail
