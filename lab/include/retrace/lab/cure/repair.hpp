// The search for an edit that is shown to make a program smoother. docs/curing.md says what counts as shown.
#pragma once

#include <retrace/emu/file_text.hpp>
#include <retrace/lab/trials.hpp>

namespace retrace::lab {

struct Repair {
  text::LineChanges changes;
  std::vector<std::string> steps;  // what it does, in words

  Measurement after, on_faster_cpu;
  // Each over the speed that the original has on the chosen CPU.
  double speed = 1, speed_on_faster_cpu = 1;
};

// `measured` comes from the same trials, with its use of the clock checked.
std::optional<Repair> find_repair(const Trials& trials, const language::Program& program,
                                  const Measurement& measured);

}  // namespace retrace::lab
