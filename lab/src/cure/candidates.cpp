#include "cure/candidates.hpp"

#include <algorithm>
#include <cmath>

namespace retrace::lab {
namespace {

// How many rounds may go by for each picture, if so many pictures a second are shown and the speed is to
// stay.
int rounds_for(const Spot& spot, double pictures_per_second) {
  constexpr double unnoticed = 0.1;
  return std::clamp(static_cast<int>(std::ceil(spot.rate / pictures_per_second - unnoticed)), 1, 30'000);
}

// A picture that only grows, such as a fractal, is welcome to race, unless its author has slowed it down.
bool is_animation(const Spot& spot, const Outline& outline) {
  double added = 0, removed = 0;
  for (const Statement* statement : spot.loop->reach.statements()) {
    added += outline.profile().of(*statement).added;
    removed += outline.profile().of(*statement).removed;
  }
  return 2 * removed >= added || !outline.delays_in(*spot.loop).empty();
}

}  // namespace

bool has_fault(const Measurement::ShownFrame& frame, Fault fault) {
  if (fault == Fault::racing) return !frame.repeated;
  return frame.damage != Damage::none || frame.banded || (fault == Fault::tearing && frame.torn);
}

std::vector<FaultySpot> spots_for(Fault fault, const Outline& outline, const Measurement& measured,
                                  const Plan& plan) {
  constexpr std::size_t most_spots = 3;
  const bool is_erased = fault == Fault::flicker && measured.damaged() > measured.banded();
  std::vector<double> all_faults;
  for (const Measurement::ShownFrame& frame : measured.frames) {
    if (has_fault(frame, fault)) all_faults.push_back(frame.start);
  }
  std::vector<FaultySpot> spots;
  for (const Spot& spot : find_spots(outline)) {
    const bool is_taken = std::ranges::any_of(plan.edits, [&](const Edit& edit) {
      return spot.is_flip() ? edit.spot.is_flip() : edit.spot.loop == spot.loop;
    });
    if (is_taken || (is_erased && !spot.is_redrawn)) continue;
    std::vector<double> faults = spot.times.busy_among(all_faults);
    if (measured.is_noticeable(static_cast<int>(faults.size()))) spots.push_back({spot, std::move(faults)});
  }
  // Of loops within loops, the one whose rounds are most like frames comes first.
  const auto rank = [&](const FaultySpot& it) {
    const double octaves =
        std::abs(std::log2(it.spot.rate / outline.profile().of(*it.spot.last).frames_per_second));
    return static_cast<double>(it.faults.size()) / (1 + octaves / 10);
  };
  std::ranges::stable_sort(spots, std::greater{}, rank);
  while (spots.size() > most_spots || (!spots.empty() && 4 * rank(spots.back()) < rank(spots.front())))
    spots.pop_back();
  return spots;
}

std::vector<Edit> edits_at(const Spot& spot, Fault fault, const Outline& outline,
                           const Measurement& measured) {
  using Pages = Edit::Pages;
  using Erasing = Edit::Erasing;
  const StatementProfile& profile = outline.profile().of(*spot.last);
  const double frames = profile.frames_per_second;
  const bool needs_pace =
      measured.paced_by() == Measurement::Pacer::cpu || !outline.delays_in(*spot.loop).empty();

  // The other picture would be hidden, or lose its time.
  if (!spot.is_only_picture && (fault == Fault::racing || !outline.delays_in(*spot.loop).empty())) return {};
  std::vector<Edit> edits;
  const auto add = [&](Pages pages, Erasing erasing, bool waits, int rounds, Time lag = {}) {
    // A loop that the retrace alone holds back needs no clock.
    const bool retrace_suffices =
        waits && rounds * frames < 1.05 * spot.rate && outline.delays_in(*spot.loop).empty();
    const Edit edit{spot, pages, erasing, waits, lag, rounds, needs_pace && !retrace_suffices};
    const auto is_same = [&](const Edit& other) {
      return std::tie(other.pages, other.erasing, other.waits, other.lag, other.rounds) ==
             std::tie(pages, erasing, waits, lag, rounds);
    };
    if (rounds >= 1 && std::ranges::none_of(edits, is_same)) edits.push_back(edit);
  };

  const int rounds = rounds_for(spot, frames);
  if (fault == Fault::racing) {
    if (is_animation(spot, outline)) add(Pages::as_they_are, Erasing::as_it_is, false, rounds);
    return edits;
  }
  if (spot.is_flip()) {
    add(Pages::as_they_are, Erasing::as_it_is, true, 1);
    if (profile.pages > 2) add(Pages::flipped, Erasing::as_it_is, false, rounds);
    return edits;
  }
  if (profile.pages > 1 && spot.is_only_picture) {
    add(Pages::copied, Erasing::as_it_is, true, rounds);
    if (is_builtin(*spot.last, BuiltinId::cls)) {
      add(Pages::flipped, Erasing::as_it_is, profile.pages == 2, rounds);
      add(Pages::flipped, Erasing::as_it_is, profile.pages == 2, rounds - 1);
    }
    // PCOPY takes long, so it may pay to show fewer pictures.
    for (const double pictures : {frames, frames / 2, frames / 3})
      add(Pages::copied, Erasing::as_it_is, false, rounds_for(spot, pictures));
  }
  // What is drawn high on the screen has more time just after the beam has passed it.
  Time lag{};
  for (const Statement* statement : spot.loop->reach.statements())
    lag = std::max(lag, outline.profile().of(*statement).beam_passed);
  for (const int some : {rounds, rounds - 1, (rounds + 1) / 2, (rounds + 2) / 3, 1}) {
    for (const Erasing erasing :
         {Erasing::as_it_is, Erasing::just_before_redrawing, Erasing::only_what_was_drawn}) {
      add(Pages::as_they_are, erasing, true, some);
      if (to_seconds(lag) * frames < 0.8) add(Pages::as_they_are, erasing, true, some, lag);
    }
  }
  return edits;
}

}  // namespace retrace::lab
