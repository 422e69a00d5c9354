// The printer, whose paper is the file PRINTER.TXT in the root of the drive.
#pragma once

#include <retrace/dos/disk_file.hpp>

namespace retrace::dos {

class Printer {
 public:
  explicit Printer(Drive& drive) : drive_(drive) {}

  /// Opens the file, if nothing has done that yet.
  void load_paper();
  void print(std::string_view bytes);
  void flush() { paper_.flush(); }

 private:
  Drive& drive_;
  DiskFile paper_;
  std::optional<std::int64_t> position_;
};

}  // namespace retrace::dos
