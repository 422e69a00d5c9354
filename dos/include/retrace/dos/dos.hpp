// MS-DOS 5, as far as programs use it: the drive, the console, INT 21h and COMMAND.COM's own commands.
// It runs on the thread's active Machine, and knows nothing of BASIC.
#pragma once

#include <memory>
#include <retrace/dos/console.hpp>
#include <retrace/dos/drive.hpp>
#include <retrace/dos/environment.hpp>
#include <retrace/dos/printer.hpp>
#include <retrace/emu/x86.hpp>

namespace retrace::dos {

class Functions;

class Dos {
 public:
  /// `root` is the host's folder that is C:\. The program must outlive this.
  Dos(const std::filesystem::path& root, const Setup& setup, const Program& program);
  Dos(const Dos&) = delete;
  Dos& operator=(const Dos&) = delete;
  ~Dos();

  /// Answers an interrupt, or has the BIOS answer it. It takes time, may wait, and may throw Stop.
  void serve(int number, CpuRegisters& registers);
  /// Does one of COMMAND.COM's own commands. For an empty one, it prompts for commands until EXIT.
  void shell(std::string_view command);
  /// Has all that is buffered reach the files.
  void flush();

  Drive& drive() { return drive_; }
  Console& console() { return console_; }
  Printer& printer() { return printer_; }
  Environment& environment() { return environment_; }

 private:
  const Program& program_;
  Drive drive_;
  Console console_;
  Printer printer_{drive_};
  Environment environment_;
  std::unique_ptr<Functions> functions_;
};

}  // namespace retrace::dos
