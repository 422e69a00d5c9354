#include <retrace/lab/measure/measurer.hpp>

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

// If most loops are shorter than this, a longer one is taken for a pause and left out.
constexpr Time longest_fast_loop = from_seconds(0.5);
constexpr int fewest_loops = 3;
// If all the loops of a long run together take less than this, they only set the program up.
constexpr Time shortest_looping = from_seconds(0.05);

bool look_the_same(const Frame& a, const Frame& b) {
  if (a.width != b.width || a.height != b.height) return false;
  if (a.pixels == b.pixels && a.palettes == b.palettes) return true;
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x) {
      if (a.colour(x, y) != b.colour(x, y)) return false;
    }
  }
  return true;
}

Measurement::Pacer pacer_for(Rest::Cause cause) {
  switch (cause) {
    case Rest::timer: return Measurement::Pacer::timer;
    case Rest::retrace: return Measurement::Pacer::retrace;
    case Rest::sound: return Measurement::Pacer::sound;
    default: return Measurement::Pacer::none;
  }
}

}  // namespace

Measurer::Measurer(Observers& observers, Inspector& inspector, Cures cures)
    : DamageWatch(observers.machine(), &inspector),
      inspector_(inspector),
      pace_(observers.machine(), inspector) {
  result_.cures = cures;
  on_frame = [this](const JudgedFrame& frame) { take_verdict(frame); };
  observers.attach(*this);
  observers.attach(pace_);
  observers.report_statements(true, this);
  observers.scan_from(machine().now());
}

void Measurer::drew(Addresses addresses) {
  DamageWatch::drew(addresses);
  tears_.page_changed(page());
}

void Measurer::rested(Rest rest) {
  DamageWatch::rested(rest);
  if (rest.cause == Rest::timer) stutter_.clock_read(machine().dos_clock().ticks_since_boot());
}

void Measurer::show(const Frame& frame) {
  const bool repeated = !frame.changed || look_the_same(frame, last_frame_);
  if (!repeated) last_frame_ = frame;
  // The first picture is only built up.
  if (tears_.was_mixed_before(machine().card().scan_out(), page()) && last_finish_)
    result_.frames.back().torn = true;
  result_.frames.push_back(
      {.start = to_seconds(frame.start), .repeated = repeated, .banded = !repeated && has_bands(frame)});
  DamageWatch::show(frame);
}

void Measurer::picture_finished(const Finish& finish) {
  DamageWatch::picture_finished(finish);
  tears_.page_changed(page());
  if (finish.sign == Sign::none || (finish.sign == Sign::erasing_begins && !finish.by_erasing)) return;

  stutter_.picture_finished(page());
  if (finish.sign == Sign::delays) delays_.add(here());

  const bool is_new =
      std::exchange(last_fingerprint_, page().finished().fingerprint) != page().finished().fingerprint;
  const std::optional<Time> began = std::exchange(last_finish_, machine().now());
  if (!began) return;
  const Time time = machine().now() - *began;
  Loops& loops = time > longest_fast_loop ? slow_ : fast_;
  loops = {loops.count + 1, loops.changing + (is_new ? 1 : 0), loops.time + time};
}

void Measurer::take_verdict(const JudgedFrame& frame) {
  result_.frames[judged_].incomplete = frame.wrong_pixels > 0;
  result_.frames[judged_++].damage = frame.damage;
  if (!is_damage(frame.damage)) return;
  result_.wrong_pixels += frame.wrong_pixels;
  for (const auto& [place, time] : frame.at_work.entries()) at_work_.add(place, time);
}

Measurement Measurer::result(Stop::Reason ending) {
  conclude();
  const Machine& pc = machine();
  result_.seconds = to_seconds(pc.now());
  result_.setup = {.adapter = pc.adapter(), .cpu = pc.cpu()};
  result_.in_text = page().view().geometry().format == PixelFormat::text;
  result_.ending = ending;

  const bool mostly_fast = fast_.count > 4 * slow_.count;
  const Loops loops = mostly_fast ? fast_
                                  : Loops{fast_.count + slow_.count, fast_.changing + slow_.changing,
                                          fast_.time + slow_.time};
  if (loops.count >= fewest_loops && loops.time >= std::min(shortest_looping, pc.now() / 10)) {
    result_.loops_per_second = loops.count / to_seconds(loops.time);
    result_.new_pictures_per_second = loops.changing / to_seconds(loops.time);
  }

  result_.wrong_pixels /= std::max(result_.damaged().value_or(0), 1);
  result_.at_work = busiest_lines();
  result_.example = example();
  // The cure for flicker shows whole pictures, but later than the page had them.
  const bool can_tear = result_.loops_per_second && moves_large_things(page()) && !result_.cures.flicker;
  for (Measurement::ShownFrame& frame : result_.frames)
    frame.torn &= can_tear && frame.damage == Damage::none;
  result_.jumps_at_ticks = stutter_.stutters();
  if (2 * delays_.total() >= loops.count) result_.delays = quote(inspector_, delays_.largest());
  find_pacer(loops);
  return std::move(result_);
}

void Measurer::find_pacer(const Loops& loops) {
  using Pacer = Measurement::Pacer;
  const auto changes = std::ssize(result_.frames) - result_.repeated();
  const bool is_brief = to_seconds(pace_.active_time()) < std::min(1., result_.seconds / 2);
  const bool only_flickers = loops.changing < fewest_loops && result_.damaged().value_or(0) >= fewest_loops;
  if (changes < 2 * fewest_loops || (is_brief && loops.count < fewest_loops) || only_flickers) return;

  result_.loop_paced_by = Pacer::cpu;
  if (const auto wait = pace_.usual_wait()) {
    result_.loop_paced_by = pacer_for(wait->cause);
    result_.waits_for_keys = wait->cause == Rest::keys;
    result_.waits_at = quote(inspector_, wait->place);
    if (wait->cause == Rest::keys || wait->cause == Rest::timer) return;
  }
  if (pace_.clock_readings() < fewest_loops) return;
  result_.reads_clock = quote(inspector_, pace_.clock_place());
  if (2 * pace_.clock_readings() < loops.count) return;
  const bool moves_between_ticks = result_.new_pictures_per_second * to_seconds(tick_period) > 1.1;
  const bool clock_is_fine = result_.cures.timer || machine().pit().channel(0).mode() == 2;
  result_.follows_clock = clock_is_fine || !moves_between_ticks || result_.jumps_at_ticks
                              ? Measurement::Following::likely
                              : Measurement::Following::unlikely;
}

std::vector<QuotedLine> Measurer::busiest_lines() const {
  constexpr std::size_t most_lines = 4;
  constexpr double least_share = 0.05;
  auto entries = at_work_.entries();
  std::ranges::stable_sort(entries, std::greater{}, &PlaceTally::Entry::amount);
  std::vector<QuotedLine> lines;
  for (const auto& [place, time] : entries) {
    const double share = time / at_work_.total();
    if (lines.size() == most_lines || (share < least_share && !lines.empty())) break;
    if (const auto line = quote(inspector_, place)) lines.emplace_back(*line).share = share;
  }
  return lines;
}

}  // namespace retrace
