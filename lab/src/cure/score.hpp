// How good a tried plan is. A cost is in shares of the frames: 0.1 is as bad as damage to a tenth of them.
#pragma once

#include "cure/candidates.hpp"
#include "cure/examiner.hpp"

namespace retrace::lab {

// Whether more of its frames flicker.
bool does_harm(const Measurement& after, const Measurement& before);
// Whether the plan leaves the program erasing on the page that is on show.
bool erases_in_sight(const Plan& plan);

class Score {
 public:
  Score(Fault fault, const Measurement& before, const Profile& profile)
      : fault_(fault), before_(before), profile_(profile) {}

  // The trial's faulty frames, as a part of those that the original has in the same time.
  double part_left(const Tried& tried) const;
  bool is_fast_enough(double speed) const;
  bool is_mended(const Tried& tried) const;
  // A plan that does not mend the fault costs more than any that does.
  double cost(const Tried& tried) const;
  // These two are known before any trial.
  double highest_speed(const Edit& edit) const;
  double lowest_cost(const Edit& edit) const { return cost_of_motion(edit, highest_speed(edit)); }

 private:
  bool moves() const;
  double cost_of_speed(double speed) const;
  double cost_of_motion(const Edit& edit, double speed) const;

  Fault fault_;
  const Measurement& before_;
  const Profile& profile_;
};

}  // namespace retrace::lab
