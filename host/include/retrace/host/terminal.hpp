// The terminal that started the program: warnings, Ctrl+C and, headless, PRINTed text and progress.
#pragma once

#include <chrono>
#include <retrace/emu/host.hpp>
#include <string>

namespace retrace {

class Terminal : public Host {
 public:
  // `end` is the run's time limit, or `never`.
  Terminal(std::string program_name, bool headless, Time end);
  ~Terminal() override;

  Time poll(Machine& machine) override;
  void printed(std::string_view cp437) override;
  void warned(const Message& message) override;

  // From now on, what is PRINTed stays off standard output.
  void keep_quiet() { copies_text_ = false; }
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

  std::string program_name_;
  bool copies_text_;
  Time end_;
  std::chrono::steady_clock::time_point next_progress_;
  bool progress_shown_ = false;
  bool line_open_ = false;
  // The next file to be opened takes the place of a closed stream, and must not get its text.
  bool output_closed_;
  bool errors_closed_;
  int output_error_ = 0;  // the errno of the first failure
};

}  // namespace retrace
