#include <retrace/lab/cure/prescription.hpp>

#include <fmt/format.h>

#include <cmath>
#include <retrace/language/words.hpp>

#include "cure/candidates.hpp"

namespace retrace::lab {
namespace {

using Remarks = std::vector<Verdict::Remark>;

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

std::string percent_of_frames(int count, const Measurement& run) {
  return percent(count / std::max(static_cast<double>(run.frames.size()), 1.));
}

std::vector<std::string> figures_of(const Measurement& before, const Repair& repair) {
  const std::array runs{&before, &repair.after, &repair.on_faster_cpu};
  std::vector<std::string> rows;
  const auto add = [&rows](std::string_view name, const std::array<std::string, 3>& cells) {
    rows.push_back(fmt::format("{:18}{:>7}{:>7}  {:>21}", name, cells[0], cells[1], cells[2]));
  };
  const auto add_share = [&](std::string_view name, auto count, bool always) {
    std::array<std::string, 3> cells;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      cells[i] = percent_of_frames(count(*runs[i]), *runs[i]);
      always |= runs[i]->is_noticeable(count(*runs[i]));
    }
    if (always) add(name, cells);
  };
  add("", {"before", "after", fmt::format("after, on CPU {}", repair.on_faster_cpu.setup.cpu.name())});
  add_share(
      "Damaged frames",
      [](const Measurement& run) { return run.count(Damage::erased) + run.count(Damage::late_flip); }, true);
  add_share("Torn frames", std::mem_fn(&Measurement::torn), false);
  add_share("Frames with bands", std::mem_fn(&Measurement::banded), false);
  add_share("Frozen frames", std::mem_fn(&Measurement::repeated), true);
  const auto stutters = [](const Measurement* run) { return run->jumps_at_ticks ? "yes" : "no"; };
  if (before.stutters()) add("Stutters", {stutters(runs[0]), stutters(runs[1]), stutters(runs[2])});
  add("Speed", {percent(1), percent(repair.speed), percent(repair.speed_on_faster_cpu)});
  return rows;
}

Remarks on_repair(const Measurement& before, const Repair& repair) {
  constexpr double noticeable = 0.1;
  Remarks remarks{{looks_wrong(before) ? "This edit was tried, and helps:"
                                       : "This edit was tried, and gives it one speed on any PC:"}};
  for (const std::string& step : repair.steps) remarks[0].listing.push_back(fmt::format("- {}", step));
  const bool is_filtered = before.stutters() && !repair.after.jumps_at_ticks;
  remarks.push_back(
      {is_filtered ? "With the clock stopped, it draws the same pictures." : "It draws the same pictures.",
       {},
       figures_of(before, repair)});
  if (repair.speed < 1 - noticeable) {
    remarks.push_back(
        {fmt::format("The speed must change: on this CPU, it runs {} slower.", percent(1 - repair.speed))});
  }
  if (repair.speed_on_faster_cpu > 1 + 2 * noticeable) {
    remarks.push_back({fmt::format("On the faster CPU it still runs {} faster than before.",
                                   percent(repair.speed_on_faster_cpu - 1))});
  }
  return remarks;
}

int flickering(const Measurement& run) {
  return static_cast<int>(
      std::ranges::count_if(run.frames, [](const auto& frame) { return has_fault(frame, Fault::tearing); }));
}

// Turns each option on that mends what it is meant for. Gives the run with all of them.
std::optional<Measurement> try_options(const Trials& trials, const language::Program& program,
                                       const Measurement& before) {
  std::optional<Measurement> best;
  const auto attempt = [&](bool Cures::*option, auto helps) {
    const Measurement& so_far = best ? *best : before;
    Cures cures = so_far.cures;
    if (std::exchange(cures.*option, true)) return;
    Measurement tried = trials.with(cures).measure(runner::interpreted(program));
    if (tried.has_failed() == before.has_failed() && helps(tried, so_far)) best = std::move(tried);
  };
  const auto halves_flicker = [](const Measurement& tried, const Measurement& so_far) {
    return 2 * flickering(tried) <= flickering(so_far);
  };
  if (before.stutters())
    attempt(&Cures::timer,
            [](const Measurement& tried, const Measurement&) { return !tried.jumps_at_ticks; });
  if (before.is_noticeable(before.count(Damage::late_flip))) attempt(&Cures::flip, halves_flicker);
  if (looks_wrong(before) && before.is_noticeable(flickering(best ? *best : before)))
    attempt(&Cures::flicker, halves_flicker);
  return best;
}

Verdict::Remark on_options(const Measurement& before, const Measurement& cured) {
  const std::string gain =
      cured.cures.timer && !before.cures.timer && !before.is_noticeable(flickering(before))
          ? "it does not stutter"
          : fmt::format("{} of the frames are damaged or torn", percent_of_frames(flickering(cured), cured));
  return {Message("With no edit, but ", {Advice::cures, cured.cures.names()}, fmt::format(", {}.", gain))};
}

}  // namespace

Prescription::Prescription(const Trials& trials, const language::Program& program,
                           const Measurement& measured)
    : repair(find_repair(trials, program, measured)), cures(measured.cures) {
  if (const auto doubt = doubt_about(measured)) remarks.push_back({*doubt});
  if (repair) {
    std::ranges::move(on_repair(measured, *repair), std::back_inserter(remarks));
  } else if (looks_wrong(measured)) {
    remarks.push_back({"No edit that was tried helps enough without changing its pictures or its speed."});
  } else if (would_race(measured) && remarks.empty()) {
    remarks.push_back({Message("It is smooth. No edit that was tried gives it one speed on any PC, so ",
                               {Advice::cpu}, " chooses its speed.")});
  }
  if (remarks.empty()) remarks.push_back({"None is needed."});
  if (const auto cured = try_options(trials, program, measured)) {
    cures = cured->cures;
    remarks.push_back(on_options(measured, *cured));
  } else if (!repair && !cures.flicker && looks_wrong(measured) &&
             measured.is_noticeable(flickering(measured))) {
    remarks.push_back(
        {Message("Nor does ", {Advice::cures, "flicker"}, ", which shows only finished pictures.")});
  }
}

}  // namespace retrace::lab
