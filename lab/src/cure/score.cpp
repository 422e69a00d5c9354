#include "cure/score.hpp"

#include <algorithm>
#include <cmath>

namespace retrace::lab {
namespace {

// A cure for flicker may slow a program down to this, if nothing else helps.
constexpr double slowest_for_flicker = 0.33;
// Otherwise no cure may change the speed by more than this factor.
constexpr double same_speed = 1.2;
// The part of the faulty frames that may be left. The second is a part of the speed, since a program that
// only erases less often has fewer damaged frames too, and flickers no less.
constexpr double most_left = 0.5, most_left_for_speed = 0.6;

// These weights only choose among plans that pass.
constexpr double for_half_the_speed = 0.35, for_half_the_pictures = 0.2, for_tears = 0.1,
                 for_faster_cpu = 0.3;
constexpr double for_not_mending = 2;

using Frames = std::span<const Measurement::ShownFrame>;

double share_of(Frames frames, Fault fault, bool counts_incomplete = false) {
  const auto faulty = std::ranges::count_if(frames, [&](const auto& frame) {
    return has_fault(frame, fault) || (counts_incomplete && frame.incomplete);
  });
  return static_cast<double>(faulty) / std::max(static_cast<double>(frames.size()), 1.);
}

}  // namespace

bool does_harm(const Measurement& after, const Measurement& before) {
  constexpr double by_chance = 0.02;
  return share_of(after.frames, Fault::flicker) > share_of(before.frames, Fault::flicker) + by_chance;
}

bool erases_in_sight(const Plan& plan) {
  return std::ranges::any_of(plan.edits, [](const Edit& edit) {
    return edit.pages == Edit::Pages::as_they_are && edit.waits && edit.spot.is_redrawn &&
           !edit.spot.is_flip();
  });
}

// An added wait can hide erasing from the measurement. So where that goes on in sight, all incomplete frames
// count too.
double Score::part_left(const Tried& tried) const {
  if (fault_ == Fault::racing) return 0;
  const auto part_of = [&](Frames before, bool counts_incomplete) {
    const double after = share_of(tried.measured.frames, fault_, counts_incomplete);
    const double earlier = share_of(before.first(std::min(before.size(), tried.measured.frames.size())),
                                    fault_, counts_incomplete);
    return earlier > 0 && before_.is_noticeable(
                              static_cast<int>(earlier * static_cast<double>(before_.frames.size())))
               ? after / earlier
               : 1;
  };
  const double part = part_of(before_.frames, false);
  if (!erases_in_sight(tried.plan)) return part;
  return std::max(
      part, part_of((tried.original_judged_alike ? *tried.original_judged_alike : before_).frames, true));
}

bool Score::moves() const { return before_.paced_by() != Measurement::Pacer::none || before_.waits_for_keys; }

// Where nothing moves, fewer rounds cannot be seen.
bool Score::is_fast_enough(double speed) const {
  return speed > (fault_ != Fault::flicker ? 1 / same_speed : moves() ? slowest_for_flicker : 0);
}

bool Score::is_mended(const Tried& tried) const {
  if (fault_ == Fault::racing && tried.speed_on_faster_cpu > same_speed) return false;
  return is_fast_enough(tried.speed) && tried.speed <= same_speed && !does_harm(tried.measured, before_) &&
         part_left(tried) <= std::min(most_left, most_left_for_speed * tried.speed);
}

double Score::highest_speed(const Edit& edit) const {
  return edit.waits
             ? std::min(edit.rounds * profile_.of(*edit.spot.last).frames_per_second / edit.spot.rate, 1.)
             : 1;
}

double Score::cost_of_speed(double speed) const {
  return for_half_the_speed * std::abs(std::log2(speed)) * (moves() ? 1 : 0.1);
}

double Score::cost_of_motion(const Edit& edit, double speed) const {
  const double shown = edit.spot.rate * speed / (edit.pages == Edit::Pages::as_they_are ? 1 : edit.rounds);
  const double halvings =
      std::log2(std::min(profile_.of(*edit.spot.last).frames_per_second, edit.spot.rate) / shown);
  return cost_of_speed(speed) + (moves() ? for_half_the_pictures * std::max(halvings, 0.) : 0);
}

double Score::cost(const Tried& tried) const {
  const Frames frames = tried.measured.frames;
  double cost = share_of(frames, Fault::flicker, erases_in_sight(tried.plan)) +
                for_tears * share_of(frames, Fault::tearing) +
                for_faster_cpu * (share_of(tried.on_faster_cpu.frames, Fault::flicker) +
                                  cost_of_speed(tried.speed_on_faster_cpu));
  for (const Edit& edit : tried.plan.edits)
    cost += cost_of_motion(edit, tried.speed) / static_cast<double>(tried.plan.edits.size());
  return cost + (is_mended(tried) ? 0 : for_not_mending);
}

}  // namespace retrace::lab
