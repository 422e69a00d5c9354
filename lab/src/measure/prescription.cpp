#include <retrace/lab/measure/prescription.hpp>

#include <fmt/format.h>

namespace retrace {
namespace {

constexpr const char* retrace_wait = "WAIT &H3DA, 8, 8: WAIT &H3DA, 8";

bool is_worth_curing(const Measurement& run, Damage damage) {
  return run.count(damage) >= 3 && 200 * run.count(damage) >= std::ssize(run.frames);
}

// Says where the picture is whole, in words that end a sentence.
std::string when_finished(const Measurement& run) {
  if (!run.finishes) return "where the picture is whole.";
  if (run.finishes_in_inner_loop) return "where the picture is whole, after the last round of this line:";
  return run.finishes_by_drawing ? "after this line, where the picture is whole:"
                                 : "before this line, where the picture is whole:";
}

std::string before_erasing(const Measurement& run) {
  if (!run.erases) return "before the erasing.";
  return run.erases_in_inner_loop ? "before the loop that erases, not inside it:" : "before the erasing:";
}

// A wait in each round of a loop that is much faster than the frames would bring it to a crawl.
std::string where_to_wait(const Measurement& run, double loops_per_second) {
  if (run.delays) return "in place of the delay";
  const double loops_a_frame =
      loops_per_second * run.seconds / std::max(static_cast<double>(run.frames.size()), 1.);
  return loops_a_frame < 2 ? "in its loop" : fmt::format("in its loop, once in {:.0f} rounds", loops_a_frame);
}

}  // namespace

Prescription::Prescription(const Measurement& run) : cures(run.cures) {
  if (is_worth_curing(run, Damage::late_flip)) mend_late_flip(run);
  if (is_worth_curing(run, Damage::erased)) mend_erasing(run);
  if (!run.damaged())
    remarks.push_back({fmt::format("Put  {}  where the picture is whole, and measure again.", retrace_wait)});
  mend_pace(run);
  if (cures != run.cures) {
    remarks.insert(remarks.begin(),
                   {Message("Try ", {Advice::cures, cures.names()}, ", or change the program:")});
  }
  if (remarks.empty()) remarks.push_back({"None is needed."});
}

void Prescription::mend_late_flip(const Measurement& run) {
  advises_wait_ = true;
  (cures.flip ? cures.flicker : cures.flip) = true;  // only SCREEN's flips can be made to wait
  remarks.push_back(
      {fmt::format("Let the flip happen, with  {}  right after it:", retrace_wait), lines_of(run.finishes)});
}

void Prescription::mend_erasing(const Measurement& run) {
  cures.flicker = true;
  if (run.pages > 1) {
    remarks.push_back({"Draw out of sight, with  SCREEN , , 1, 0  once the mode is set."});
    remarks.push_back({"Then put  PCOPY 1, 0  " + when_finished(run), lines_of(run.finishes)});
    return;
  }
  advises_wait_ = true;
  remarks.push_back({"This mode has one page, so erase as little as you can, and draw again at once."});
  remarks.push_back({fmt::format("Put  {}  {}", retrace_wait, before_erasing(run)), lines_of(run.erases)});
}

void Prescription::mend_pace(const Measurement& run) {
  const double loops = run.loops_per_second.value_or(0);
  const double ticks = 1 / to_seconds(tick_period);
  if (run.paced_by() == Measurement::Pacer::cpu && loops > 0 && !advises_wait_) {
    remarks.push_back(
        {fmt::format("For one speed on any PC, put  {}  {}.", retrace_wait, where_to_wait(run, loops))});
  }
  if (run.paced_by() == Measurement::Pacer::cpu && loops > 0)
    remarks.push_back({Message("As it stands, ", {Advice::cpu}, " chooses its speed.")});
  if (run.paced_by() != Measurement::Pacer::timer) return;
  const bool steps_by_ticks =
      run.new_pictures_per_second > ticks / 2 && run.new_pictures_per_second < 1.1 * ticks;
  if (!run.moves_by_clock() && steps_by_ticks && !cures.timer) {
    remarks.push_back({"TIMER allows only 18 steps a second. For a step each frame, take smaller ones,"});
    remarks.push_back({fmt::format("and wait with  {}  instead.", retrace_wait)});
  } else if (run.moves_by_clock() && steps_by_ticks && loops > 1.2 * ticks && !cures.timer) {
    cures.timer = true;
    remarks.push_back({"TIMER moves only every 55 ms. Use a mean of its last readings, as lesson 6 does:",
                       lines_of(run.reads_clock)});
  } else if (run.moves_by_clock() && loops > 0 && loops < 1.5 * ticks) {
    remarks.push_back(
        {Message("It draws too slowly to be smooth: draw less, or try ", {Advice::faster_cpu}, ".")});
  }
}

}  // namespace retrace
