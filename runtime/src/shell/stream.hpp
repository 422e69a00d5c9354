// Where a command's text goes: the screen, the printer, nowhere, or a file.
#pragma once

#include <optional>

#include "files/disk_file.hpp"
#include "print/output.hpp"

namespace qb::detail::shell {

constexpr std::string_view any_key = "Press any key to continue . . .";

class Stream {
 public:
  /// The screen.
  Stream();
  /// A file is made or emptied at once. Raises QBasic's errors.
  Stream(std::string_view name, bool appends);

  /// Has the screen show this and wait for a key whenever it is full.
  void pause_with(std::string_view prompt) { prompt_ = prompt; }

  void write(std::string_view bytes);
  void line(std::string_view text = "");

 private:
  void end_line();

  Output* device_ = nullptr;
  DiskFile file_;
  std::string_view prompt_;
  int rows_ = 0;
};

/// Where the drive has this file, or would. A missing folder is an error, and so is an open file.
Drive::Location place_to_write(std::string_view name, bool appends = false);

}  // namespace qb::detail::shell
