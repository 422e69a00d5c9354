// Breakpoints and watchpoints: what the user wants a run to stop at, forwards or backwards.
#pragma once

#include <map>
#include <retrace/runner/debug/search.hpp>

namespace retrace::runner {

struct Breakpoint {
  int line = 0;
  std::string condition{};
};

class Triggers {
 public:
  // A file is known by its name, without its folder and in any case, as under DOS.
  void set_breakpoints(const std::string& file, std::vector<Breakpoint> breakpoints);
  std::vector<Breakpoint> breakpoints_in(const std::string& file) const;
  void set_watchpoints(const std::vector<CallStack::Watch>& watches);
  bool empty() const { return lines_.empty() && watchpoints_.empty(); }
  // Of any file.
  bool has_breakpoint_in(int line) const { return line < std::ssize(lines_) && lines_[line]; }
  bool has_watchpoints() const { return !watchpoints_.empty(); }

  // Each of these two gives the reason to stop, or nothing.
  std::string breakpoint_at(const Step& step, Inspector& inspector) const;
  // It compares with the call before.
  std::string change(CallStack& stack);
  void forget_values();

 private:
  struct Watchpoint {
    CallStack::Watch watch;
    std::optional<CallStack::Sample> last{};
  };

  std::map<std::string, std::vector<Breakpoint>> breakpoints_;
  std::vector<bool> lines_;  // whether any file has a breakpoint there
  std::vector<Watchpoint> watchpoints_;
};

// Finds the last breakpoint that was passed, or the last statement that changed a watched value.
std::unique_ptr<Search> search_for(Triggers triggers, Search::Finding otherwise);

// The number by which a Place names that file of the running program.
std::optional<int> number_of_file(const std::string& file, Inspector& inspector);

}  // namespace retrace::runner
