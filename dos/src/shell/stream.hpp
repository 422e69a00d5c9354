// Where a command's text goes: the screen, the printer, nowhere, or a file.
#pragma once

#include <retrace/dos/devices.hpp>
#include <retrace/dos/dos.hpp>

namespace retrace::dos {

constexpr std::string_view any_key = "Press any key to continue . . .";

class Stream {
 public:
  /// The screen.
  explicit Stream(Dos& dos) : dos_(dos) {}
  /// A file is made or emptied at once.
  Stream(Dos& dos, std::string_view name, bool appends);

  /// Has the screen show this and wait for a key whenever it is full.
  void pause_with(std::string_view prompt) { prompt_ = prompt; }
  void write(std::string_view bytes);
  void line(std::string_view text = "");

 private:
  void show(std::string_view text);

  Dos& dos_;
  std::optional<Device> device_ = Device::console;
  DiskFile file_;
  std::string_view prompt_;
  int rows_ = 0;
};

/// Where the drive has this file, or would. A missing folder is an error, and so is an open file.
Drive::Location place_to_write(Drive& drive, std::string_view name, bool appends = false);
/// Returns the line without its CR.
std::string read_typed_line(Dos& dos);

}  // namespace retrace::dos
