#include <retrace/lab/cure/repair.hpp>

#include <algorithm>
#include <cmath>
#include <retrace/lab/measure/verdict.hpp>

#include "cure/score.hpp"

namespace retrace::lab {
namespace {

constexpr int most_edits = 3, most_finalists = 4;
// A gain in cost that is worth more trials.
constexpr double clearly_better = 0.03;
// Parts of the faulty frames. An edit that leaves more than the first is no help, and less than the second
// needs none.
constexpr double nearly_all = 0.9, nearly_none = 0.1;

// A brief trial must reach enough faulty frames of each spot to tell edits apart.
double seconds_to_show(const std::vector<FaultySpot>& spots) {
  constexpr std::size_t enough_faults = 60;
  double seconds = 2;
  for (const auto& [spot, faults] : spots)
    seconds = std::max(seconds, faults[std::min(enough_faults, faults.size()) - 1]);
  return seconds;
}

class Search {
 public:
  Search(const Trials& trials, const language::Program& program, const Measurement& measured)
      : before_(measured),
        profile_(trials, program),
        outline_(program, profile_),
        examiner_(trials, outline_, measured) {}

  std::optional<Tried> result() {
    const bool flickers = before_.is_noticeable(before_.damaged().value_or(0) + before_.banded());
    std::optional<Tried> best;
    if (flickers || before_.is_noticeable(before_.torn()))
      best = mend(flickers ? Fault::flicker : Fault::tearing);
    if (before_.stutters()) {
      if (auto filtered = add_filter(best)) return filtered;
    }
    return !best && !flickers && would_race(before_) ? mend(Fault::racing) : best;
  }

 private:
  // Adds one edit after another, since a program may have several loops.
  std::optional<Tried> mend(Fault fault) {
    const Score score(fault, before_, profile_);
    std::optional<Tried> best;
    for (int edits = 0; edits < most_edits && (!best || score.part_left(*best) > nearly_none); ++edits) {
      auto better = choose_among(try_briefly(best ? best->plan : Plan{}, fault, score), score);
      if (!better || (best && score.cost(*better) > score.cost(*best) - clearly_better)) break;
      best = std::move(better);
    }
    return best && score.is_mended(*best) ? best : std::nullopt;
  }

  // The plan with each further edit that helps, best first.
  std::vector<Tried> try_briefly(const Plan& plan, Fault fault, const Score& score) const {
    const std::vector<FaultySpot> spots = spots_for(fault, outline_, before_, plan);
    const double seconds =
        plan.edits.empty() ? std::min(seconds_to_show(spots), before_.seconds) : before_.seconds;
    std::vector<Tried> helpful;
    double lowest_cost = HUGE_VAL;
    for (const auto& [spot, faults] : spots) {
      for (const Edit& edit : edits_at(spot, fault, outline_, before_)) {
        if (!score.is_fast_enough(score.highest_speed(edit)) ||
            score.lowest_cost(edit) > lowest_cost - clearly_better)
          continue;
        Plan longer = plan;
        longer.edits.push_back(edit);
        auto tried = examiner_.attempt(longer, seconds);
        if (!tried || !score.is_fast_enough(tried->speed) || score.part_left(*tried) > nearly_all) continue;
        lowest_cost = std::min(lowest_cost, score.cost(*tried));
        helpful.push_back(std::move(*tried));
      }
    }
    std::ranges::stable_sort(helpful, {}, [&](const Tried& tried) { return score.cost(tried); });
    return helpful;
  }

  // The best of those that pass every test.
  std::optional<Tried> choose_among(const std::vector<Tried>& briefly_tried, const Score& score) {
    std::optional<Tried> best;
    const auto beats_best = [&](const Tried& tried, double by = 0) {
      return !best || score.cost(tried) < score.cost(*best) - by;
    };
    int finalists = 0;
    for (const Tried& brief : briefly_tried) {
      if (++finalists > most_finalists || !beats_best(brief, clearly_better)) break;
      auto tried = examiner_.attempt(brief.plan);
      if (!tried || !beats_best(*tried)) continue;
      if (erases_in_sight(tried->plan)) examiner_.judge_original_alike(*tried);
      if (score.part_left(*tried) <= nearly_all && passes_last_tests(*tried) && beats_best(*tried))
        best = std::move(tried);
    }
    return best;
  }

  std::optional<Tried> add_filter(const std::optional<Tried>& mended) {
    Plan plan = mended ? mended->plan : Plan{};
    plan.filters_timer = true;
    auto tried = examiner_.attempt(plan);
    const Measurement& unfiltered = mended ? mended->measured : before_;
    if (!tried || tried->measured.jumps_at_ticks || tried->measured.repeated() > unfiltered.repeated() ||
        does_harm(tried->measured, unfiltered))
      return std::nullopt;
    return passes_last_tests(*tried) ? tried : std::nullopt;
  }

  bool passes_last_tests(Tried& tried) {
    return examiner_.draws_the_same(tried) && !examiner_.freezes_motion(tried) &&
           examiner_.try_on_faster_cpu(tried) && !does_harm(tried.on_faster_cpu, before_);
  }

  const Measurement& before_;
  Profile profile_;
  Outline outline_;
  Examiner examiner_;
};

}  // namespace

std::optional<Repair> find_repair(const Trials& trials, const language::Program& program,
                                  const Measurement& measured) {
  if (!looks_wrong(measured) && !would_race(measured)) return std::nullopt;
  const std::optional<Tried> best = Search(trials, program, measured).result();
  if (!best) return std::nullopt;
  return Repair{best->written.changes, best->written.steps, best->measured,
                best->on_faster_cpu,   best->speed,         best->speed_on_faster_cpu};
}

}  // namespace retrace::lab
