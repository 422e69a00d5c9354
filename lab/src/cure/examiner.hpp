// Writes a plan into the program, and puts the result through its trials.
#pragma once

#include <retrace/lab/compare/comparison.hpp>

#include "cure/edit.hpp"

namespace retrace::lab {

struct Tried {
  Plan plan;
  WrittenPlan written{};
  std::shared_ptr<const language::Program> program{};
  Measurement measured{};
  double speed = 1;  // over the original's

  // The examiner's last tests add these.
  Measurement on_faster_cpu{};
  double speed_on_faster_cpu = 1;
  std::optional<Measurement> original_judged_alike{};
};

class Examiner {
 public:
  Examiner(const Trials& trials, const Outline& outline, const Measurement& before)
      : trials_(trials), outline_(outline), before_(before) {}

  // Null if the program does not allow the plan, or fails with it.
  std::optional<Tried> attempt(const Plan& plan, double seconds) const {
    return attempt(plan, trials_.lasting(seconds));
  }
  std::optional<Tried> attempt(const Plan& plan) const { return attempt(plan, trials_); }

  // An added wait tells the measurement where a picture is finished, and that alone can change its count of
  // damage. This measures the original with the same hint.
  void judge_original_alike(Tried& tried) const;
  bool draws_the_same(const Tried& tried);
  bool freezes_motion(const Tried& tried) const;
  // False if it fails there.
  bool try_on_faster_cpu(Tried& tried) const;

 private:
  std::optional<Tried> attempt(const Plan& plan, const Trials& trials) const;
  Subject subject_for(const language::Program& program) const;

  const Trials& trials_;
  const Outline& outline_;
  const Measurement& before_;
  std::optional<Comparer> comparer_;
};

}  // namespace retrace::lab
