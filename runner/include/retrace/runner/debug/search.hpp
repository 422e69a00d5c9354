// How the debugger finds a moment in the past: it replays the run up to the present, and lets a Search watch.
#pragma once

#include <retrace/runner/run.hpp>

namespace retrace::runner {

// Just before a statement, or else at a time, which may fall within one. With neither, it is the run's end.
struct Moment {
  std::int64_t statement = 0;  // its number in the order in which they began, from 1
  Time time = never;
};

// One run of a statement.
struct Step {
  std::int64_t number = 0;
  Place place{};
  const language::Statement* statement = nullptr;
};

class Search {
 public:
  struct Finding {
    std::optional<Moment> moment;  // none if there is no such moment
    std::string reason;            // for the user, in either case
  };

  virtual ~Search() = default;

  // Called before the program starts. What it attaches must last as long as the Search.
  virtual void begin(Run& /*run*/) {}
  virtual void before(const Step& /*step*/) {}
  // Called after each statement, and wherever a call interrupts it.
  virtual void worked(const Step& /*step*/) {}
  virtual Finding result() = 0;
};

}  // namespace retrace::runner
