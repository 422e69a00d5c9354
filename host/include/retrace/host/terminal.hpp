// The terminal that started the program: warnings, Ctrl+C and, headless, PRINTed text and progress.
#pragma once

#include <chrono>
#include <retrace/emu/machine.hpp>
#include <set>
#include <string>

namespace retrace {

class Terminal : public Host {
 public:
  // `end` is the run's time limit, or `never`.
  Terminal(std::string program_name, bool headless, Time end);
  ~Terminal() override;

  // Attaches it. It stops the run at Ctrl+C, and when standard output fails.
  void watch(Inputs& inputs, Observers& observers);

  Time poll(const Machine& machine) override;
  void printed(std::string_view cp437) override;
  void warned(const Message& message) override;
  void failed(const Message& message) override { say(message.str()); }

  // From now on, what is PRINTed stays off standard output.
  void keep_quiet() { copies_text_ = false; }
  // The same, and it says nothing on standard error either.
  void keep_silent();
  // A line on standard error, after the program's name.
  void say(std::string_view message);
  // To standard output, on lines of their own, however quiet the run.
  void print_lines(std::string_view utf8);
  // Throws a HostError if any text could not be written to standard output.
  void finish();

 private:
  void write_output(std::string_view utf8);
  void flush_output();
  void show_progress(Time now);
  void erase_progress();

  Inputs* inputs_ = nullptr;
  std::set<std::string> warnings_;  // each pass of a debugger's has them again
  std::string program_name_;
  bool copies_text_;
  Time end_;
  std::chrono::steady_clock::time_point next_progress_;
  bool progress_shown_ = false;
  bool line_open_ = false;
  // If a standard stream was closed at the start, the next file to be opened gets its descriptor, and must
  // not get its text.
  bool output_closed_;
  bool errors_closed_;
  int output_error_ = 0;  // the errno of the first failure
};

}  // namespace retrace
