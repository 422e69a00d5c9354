#include "cure/edit.hpp"

#include <fmt/format.h>

#include <cmath>

namespace retrace::lab {
namespace {

constexpr std::string_view retrace_wait = "WAIT &H3DA, 8, 8: WAIT &H3DA, 8\n";

// Three digits, and never an exponent.
std::string rate_text(double rate) {
  return fmt::format("{:.{}f}", rate, rate < 10 ? 2 : rate < 100 ? 1 : 0);
}

std::string counting_lines(int rounds) {
  if (rounds == 1) return "";
  return fmt::format("  {{round}}% = {{round}}% + 1\n  IF {{round}}% < {} THEN EXIT SUB\n  {{round}}% = 0\n",
                     rounds);
}

// Waiting for TIMER itself would move things in bursts of 55 ms. A lead of 1/16 s for each frame is a little
// more than a tick, so the ticks do not disturb a steady rhythm.
std::string pacing_lines(const Edit& edit) {
  if (!edit.keeps_pace) return "";
  return fmt::format(R"(  ' The further it gets ahead of {1} rounds a second, the more frames it waits.
  {{due}}# = {{due}}# + {0} / {1}
  IF {{due}}# < TIMER - .06 OR {{due}}# > TIMER + 2 THEN {{due}}# = TIMER
  FOR {{frame}}% = 2 TO ({{due}}# - TIMER) * 16
    {2}  NEXT
)",
                     edit.rounds, rate_text(edit.spot.rate), retrace_wait);
}

// The high byte of the timer chip's count falls by one every 128 clocks, on any PC.
std::string waiting_lines(const Edit& edit) {
  if (!edit.waits) return "";
  if (edit.lag == Time{}) return fmt::format("  {}", retrace_wait);
  return fmt::format(R"(  {}  ' Wait {:.1f} ms more by the timer chip, until the beam has passed what moves.
  OUT &H43, 0: {{low}}% = INP(&H40): {{start}}% = INP(&H40)
  DO: OUT &H43, 0: {{low}}% = INP(&H40): LOOP WHILE (({{start}}% - INP(&H40)) AND 255) < {}
)",
                     retrace_wait, 1e3 * to_seconds(edit.lag), edit.lag / PitClocks{128} + 2);
}

class PlanWriter {
 public:
  PlanWriter(const Plan& plan, const Outline& outline) : plan_(plan), outline_(outline) {}

  WrittenPlan result() {
    for (const Edit& edit : plan_.edits) write(edit);
    pages_.finish();
    if (plan_.filters_timer) {
      filter_timer(patch_, outline_);
      written_.steps.emplace_back("pass TIMER through a low-pass filter");
    }
    written_.changes = patch_.changes();
    return std::move(written_);
  }

 private:
  void write(const Edit& edit) {
    const bool only_paces = edit.pages == Edit::Pages::as_they_are && !edit.waits;
    const auto number = &edit - plan_.edits.data();
    const std::string sub =
        patch_.unused(fmt::format("{}{}", only_paces ? "KeepPace" : "ShowPicture",
                                  number > 0 ? std::string(1, static_cast<char>('A' + number)) : ""));
    written_.subs.push_back(sub);
    place_call(edit, fmt::format("CALL {}", sub));
    const auto [declarations, before_waits, after_waits] = pages_.lines_for(edit);
    const std::string_view purpose =
        only_paces ? "Keeps one speed on any PC." : "Lets the monitor show a whole picture.";
    patch_.append(with_unused_names(
        patch_, fmt::format("' {} Added by retrace cure.\nSUB {} STATIC\n{}{}{}{}{}{}END SUB\n", purpose, sub,
                            declarations, counting_lines(edit.rounds), before_waits, pacing_lines(edit),
                            waiting_lines(edit), after_waits)));
    describe(edit, edit.keeps_pace && remove_delays(edit));
  }

  void place_call(const Edit& edit, const std::string& call) {
    const Spot& spot = edit.spot;
    if (spot.is_flip() && edit.pages == Edit::Pages::flipped)
      return patch_.insert_before(*spot.last, call, "shows the page, and goes on to the next");
    for (const Statement* flip : spot.flips)
      patch_.insert_after(*flip, call, "the card flips only at the retrace");
    if (spot.is_flip()) return;
    const char* const why = "the picture is whole here";
    if (edit.erasing == Edit::Erasing::as_it_is)
      return patch_.insert_before(edit.pages == Edit::Pages::copied ? *spot.first : *spot.last, call, why);
    const bool moves = edit.erasing == Edit::Erasing::just_before_redrawing;
    const auto [place, lines] = (moves ? move_erasing : replace_cls)(patch_, outline_, spot);
    patch_.insert_before(*place, call, why);
    for (const std::string& line : lines)
      patch_.insert_before(*place, line, moves ? "erases just before redrawing" : "in place of CLS");
  }

  bool remove_delays(const Edit& edit) {
    const std::vector<Statements> delays = outline_.delays_in(*edit.spot.loop);
    for (const Statements delay : delays) patch_.remove(delay, "The clock now sets the pace, in place of:");
    return !delays.empty();
  }

  void describe(const Edit& edit, bool replaces_delay) {
    const auto add = [this](const std::string& step) {
      if (std::ranges::find(written_.steps, step) == written_.steps.end()) written_.steps.push_back(step);
    };
    if (edit.pages == Edit::Pages::copied) add("draw on a hidden page, and show it with PCOPY");
    if (edit.pages == Edit::Pages::flipped)
      add(pages_.ring_size(edit) > 2 ? "draw on a ring of pages" : "draw on a hidden page, and flip to it");
    if (edit.erasing == Edit::Erasing::just_before_redrawing) add("erase just before redrawing");
    if (edit.erasing == Edit::Erasing::only_what_was_drawn) add("erase only what was drawn, in place of CLS");
    if (edit.waits)
      add(edit.spot.is_flip() ? "wait for the retrace after the flip"
                              : "wait for the retrace while the picture is whole");
    if (edit.lag > Time{}) add("erase only when the beam has passed");
    if (edit.keeps_pace)
      add(replaces_delay ? "keep the pace by the clock, in place of an empty loop"
                         : "keep the pace by the clock");
  }

  const Plan& plan_;
  const Outline& outline_;
  Patch patch_{outline_.program()};
  PageWriter pages_{patch_, outline_};
  WrittenPlan written_;
};

}  // namespace

std::string with_unused_names(const Patch& patch, std::string_view code) {
  std::string result;
  for (std::size_t open = code.find('{'); open != code.npos; open = code.find('{')) {
    const std::size_t close = code.find('}');
    result.append(code.substr(0, open))
        .append(patch.unused(std::string(code.substr(open + 1, close - open - 1))));
    code.remove_prefix(close + 1);
  }
  return result.append(code);
}

WrittenPlan write_plan(const Plan& plan, const Outline& outline) {
  return PlanWriter(plan, outline).result();
}

}  // namespace retrace::lab
