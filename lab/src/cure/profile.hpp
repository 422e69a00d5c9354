// What each statement of one run did to the picture, and how whole the picture was when it began.
#pragma once

#include <retrace/lab/trials.hpp>
#include <unordered_map>

#include "cure/patch.hpp"
#include "cure/run_times.hpp"

namespace retrace::lab {

// A *pass* lasts from one run of the statement to the next. Detail is ColourHistogram's.
struct StatementProfile {
  // How much detail the picture lacks at the better end of a pass, as a part of what the pass draws. It is a
  // mean.
  double lack() const { return changing_passes > 0 ? total_lack / changing_passes : 0; }
  // Whether passes mostly erase about as much as they draw.
  bool is_redrawn() const { return 2 * total_imbalance < changing_passes; }
  bool only_erases() const { return removed > 10 * added; }

  std::int64_t runs = 0;
  RunTimes times;
  double changing_passes = 0, total_lack = 0, total_imbalance = 0;
  const Statement* next_to_change = nullptr;  // the statement that changed the picture after the last run
  std::int64_t distance_to_change = 0;        // in statements

  double added = 0, removed = 0;  // detail, by the statement itself
  // The time from the start of the retrace until the beam has passed all that the statement changed.
  Time beam_passed{};
  std::int64_t finishes =
      0;  // how often it waited or delayed, with a picture that PictureWatch took for finished
  std::int64_t flips = 0, waits = 0, clock_readings = 0;

  // As at its last run.
  int pages = 1, character_height = 0;
  double frames_per_second = 0;
  const Statement* last_color = nullptr;
};

class Profile {
 public:
  Profile(const Trials& trials, const language::Program& program);

  // All zero for a statement that never ran.
  const StatementProfile& of(const Statement& statement) const;

 private:
  class Profiler;

  std::unordered_map<const Statement*, StatementProfile> statements_;
};

}  // namespace retrace::lab
