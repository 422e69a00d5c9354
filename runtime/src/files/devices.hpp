// The names that OPEN takes for a device instead of a file.
#pragma once

#include <optional>
#include <string_view>

#include "files/channel.hpp"
#include "files/sequential_files.hpp"

namespace qb::detail {

/// `screen` is SCRN:. `raw_console` is CONS:, and `console` is CON: both are DOS's console.
enum class Device { screen, keyboard, raw_console, console, printer, serial, null };

std::optional<Device> device_named(std::string_view name);
/// The same, but raises an error if the name's folder is missing. Programs open "FOLDER\NUL" to learn that.
std::optional<Device> device_to_open(std::string_view name);

/// DOS's printer, with a count of its columns.
class PrinterOutput final : public Output {
 public:
  int column() const override { return column_; }
  int width() const override { return unlimited_width; }
  void write(std::string_view text) override;
  void end_line() override { write("\r\n"); }

 private:
  int column_ = 0;
};

/// SCRN: and LPT1:, which pass text on to an Output and break its lines at their own width.
class OutputDevice final : public Channel, public Output {
 public:
  OutputDevice(Output& target, int width) : Channel(FOR_OUTPUT), target_(target), width_(width) {}

  Output& output() override { return *this; }
  void set_width(int width) override { width_ = width; }
  bool at_end() override { raise(error::illegal_function_call); }
  std::int64_t length() override { raise(error::illegal_function_call); }
  std::int64_t location() override { raise(error::illegal_function_call); }

  int column() const override { return target_.column(); }
  int width() const override;
  void write(std::string_view text) override;
  void end_line() override { target_.end_line(); }
  void finish() override { target_.finish(); }

 private:
  Output& target_;
  int width_;
};

/// CONS:, and CON for writing. Text goes to DOS's console, so BASIC's cursor, colours and viewport play no
/// part.
class ConsoleDevice final : public Channel, public Output {
 public:
  ConsoleDevice(Device device, OpenMode mode) : Channel(mode), is_file_(device == Device::console) {}

  Output& output() override { return *this; }
  void put(Position position, const VariableRef* variable) override;

  int column() const override { return column_; }
  int width() const override { return unlimited_width; }
  void write(std::string_view text) override;
  void end_line() override { write("\r\n"); }

 private:
  bool is_file_;  // CON is a file to BASIC, which counts its columns. CONS: is always in the first.
  int column_ = 0;
};

/// KYBD:. It does not echo, and Ctrl-Z is its end.
class KeyboardDevice final : public Channel, TextInput {
 public:
  KeyboardDevice() : Channel(FOR_INPUT) {}

  TextInput& input() override { return *this; }
  bool at_end() override { return peek() == end_of_input; }
  std::int64_t length() override { raise(error::illegal_function_call); }
  std::int64_t location() override { raise(error::illegal_function_call); }

 private:
  int peek() override;
  void advance() override { waiting_.reset(); }
  bool can_look_ahead() const override { return false; }

  std::optional<int> waiting_;
};

}  // namespace qb::detail
