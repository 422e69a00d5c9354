// The statements and functions that work on a file number.
#include <retrace/basic/files.hpp>
#include <retrace/basic/print.hpp>

#include <retrace/dos/dos_name.hpp>
#include "core/state.hpp"
#include "files/channels.hpp"
#include "files/costs.hpp"

namespace qb {

using namespace detail;

namespace {

Channel& for_statement(Number file) {
  retrace::statement(file_cost::statement);
  return channels().at(file.to_integer());
}

Channel& for_function(Number file) {
  retrace::charge(file_cost::function);
  return channels().at(file.to_integer());
}

Channel::Position position_of(Optional record) {
  if (!record) return std::nullopt;
  const std::int32_t position = record->to_long();
  if (position < 1) raise(error::bad_record_number);
  return position;
}

int checked_width(Number width) {
  const int value = width.to_integer();
  require(value >= 1 && value <= Output::unlimited_width);
  return value;
}

Long as_long(std::int64_t value) {
  return static_cast<std::int32_t>(std::min(value, DiskFile::largest_size));
}

OpenMode mode_named(Text name) {
  switch (dos::in_capitals(view_of(name))[0]) {
    case 'I': return FOR_INPUT;
    case 'O': return FOR_OUTPUT;
    case 'A': return FOR_APPEND;
    case 'R': return FOR_RANDOM;
    case 'B': return FOR_BINARY;
    default: raise(error::bad_file_mode);
  }
}

}  // namespace

void OPEN(Text name, OpenMode mode, Number file, Optional length) {
  constexpr int default_length = 128;
  retrace::statement(file_cost::statement);
  const int record_length = length.integer_or(-1);
  require(record_length > 0 || record_length == -1);
  channels().open(file.to_integer(), view_of(name), mode, record_length > 0 ? record_length : default_length);
}

void OPEN(Text mode, Number file, Text name, Optional length) { OPEN(name, mode_named(mode), file, length); }

void CLOSE() {
  retrace::statement(file_cost::statement);
  channels().close_all();
}

void CLOSE(Number file) {
  retrace::statement(file_cost::statement);
  channels().close(file.to_integer());
}

void RESET() { CLOSE(); }

void GET(Number file, Optional record) {
  const auto position = position_of(record);
  for_statement(file).get(position, nullptr);
}

void GET(Number file, Optional record, VariableRef variable) {
  const auto position = position_of(record);
  for_statement(file).get(position, &variable);
}

void PUT(Number file, Optional record) {
  const auto position = position_of(record);
  for_statement(file).put(position, nullptr);
}

void PUT(Number file, Optional record, VariableRef variable) {
  const auto position = position_of(record);
  for_statement(file).put(position, &variable);
}

int detail::field(Number file, int offset, Number width, String& text) {
  Channel& channel = for_statement(file);
  const int size = width.to_integer();
  require(size >= 0);
  channel.field(offset, size, text);
  return offset + size;
}

void SEEK(Number file, Number position) {
  Channel& channel = for_statement(file);
  channel.seek(position_of(position).value_or(1));
}

Long SEEK(Number file) { return as_long(for_function(file).next_position()); }
Long LOC(Number file) { return as_long(for_function(file).location()); }
Long LOF(Number file) { return as_long(for_function(file).length()); }
Integer AT_EOF(Number file) { return for_function(file).at_end() ? -1 : 0; }

Integer FREEFILE() {
  retrace::charge(file_cost::function);
  return channels().first_free();
}

Long FILEATTR(Number file, Number which) {
  constexpr int handles_of_dos = 4;
  const Channel& channel = for_function(file);
  const int attribute = which.to_integer();
  require(attribute == 1 || attribute == 2);
  return attribute == 1 ? as_long(channel.mode().bits & 0xFF) : as_long(file.to_integer() + handles_of_dos);
}

void WIDTH_FILE(Number file, Number width) { for_statement(file).set_width(checked_width(width)); }

void WIDTH_DEVICE(Text device, Number width) {
  retrace::statement(file_cost::statement);
  channels().set_device_width(device_named(view_of(device)).value_or(Device::null), checked_width(width));
}

void WIDTH_LPRINT(Number width) {
  retrace::statement(file_cost::statement);
  channels().set_printer_width(checked_width(width));
}

Integer LPOS(Number printer) {
  const int number = printer.to_integer();
  require(number >= 0 && number <= 3);
  return channels().printer_column() + 1;
}

/// No other program runs on this PC, so only the arguments matter.
void LOCK(Number file, Optional from, Optional to) {
  for_statement(file);
  const std::int32_t first = position_of(from).value_or(1);
  if (position_of(to).value_or(first) < first) raise(error::bad_record_number);
}

void UNLOCK(Number file, Optional from, Optional to) { LOCK(file, from, to); }

void IOCTL(Number file, Text /*command*/) {
  for_statement(file);
  raise(error::illegal_function_call);
}

String IOCTL(Number file) {
  for_function(file);
  raise(error::illegal_function_call);
}

Integer ERDEV() { return 0; }
String ERDEV_NAME() { return {}; }

}  // namespace qb
