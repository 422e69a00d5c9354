#include <retrace/lab/measure/verdict.hpp>

#include <fmt/format.h>

#include <retrace/emu/code_page.hpp>

namespace retrace {
namespace {

using Pacer = Measurement::Pacer;
using Remarks = std::vector<Verdict::Remark>;

std::vector<QuotedLine> lines_of(const std::optional<QuotedLine>& line) {
  return line ? std::vector{*line} : std::vector<QuotedLine>{};
}

std::string share_of_frames(int count, const Measurement& run) {
  return fmt::format("{} of {} frames ({:.0f}%)", count, run.frames.size(),
                     100. * count / std::max(static_cast<double>(run.frames.size()), 1.));
}

Message duration_of(const Measurement& run) {
  const std::string time = fmt::format("for {:.3g} s", run.seconds);
  if (run.has_failed()) return time + ", until an error stopped it";
  if (run.ending == Stop::out_of_keys)
    return {time + ", until it waited for a key (give it ", {Advice::keys}, ")"};
  return run.ending == Stop::ended || run.ending == Stop::system ? time + ", until it ended" : time;
}

std::string heading_for(const std::string& program, const Measurement& run) {
  const std::string cures = run.cures == Cures{} ? "" : " --cure " + run.cures.names();
  return fmt::format("{} with --cpu {}{}, {}", program, run.setup.cpu.name(), cures, duration_of(run).str());
}

Remarks on_motion(const Measurement& run) {
  Remarks remarks;
  if (const auto rate = run.loops_per_second) {
    remarks.push_back({fmt::format("{:.{}f} loops a second.", *rate, *rate < 1 ? 2 : *rate < 100 ? 1 : 0)});
  } else {
    remarks.push_back({"Loops a second: cannot tell, as no picture is finished again and again."});
  }
  remarks.push_back({share_of_frames(run.repeated(), run) + " repeat the one before."});
  if (const auto change_intervals = run.change_intervals()) {
    remarks.push_back({fmt::format(
        "The picture changes every {:.0f} ms, give or take {:.0f}; at worst after {:.0f}.",
        1e3 * change_intervals->mean, 1e3 * change_intervals->deviation, 1e3 * change_intervals->longest)});
  }
  return remarks;
}

Remarks on_unfinished_pictures(const Measurement& run) {
  const std::optional<int> damaged = run.damaged();
  if (!damaged) return {{"Cannot tell: it erases, but nothing shows when a picture is finished."}};
  if (*damaged == 0) return {{"No frame shows an unfinished picture."}};
  Remarks remarks{
      {fmt::format("{} show an unfinished picture, with about {:.0f} {} wrong.",
                   share_of_frames(*damaged, run), run.wrong_pixels, run.in_text ? "characters" : "pixels")}};
  remarks.push_back({run.count(Damage::late_flip) > run.count(Damage::erased)
                         ? "A flip comes late: the program draws on a page that is still on show."
                         : "One page is erased and redrawn while it is on show."});
  if (!run.at_work.empty()) remarks.push_back({"At work while the beam passed:", run.at_work});
  return remarks;
}

Remarks on_damage(const Measurement& run) {
  Remarks remarks = on_unfinished_pictures(run);
  if (run.is_noticeable(run.torn())) {
    remarks.push_back(
        {share_of_frames(run.torn(), run) + " are torn: the picture changed while the beam drew it."});
  }
  if (run.is_noticeable(run.banded())) {
    remarks.push_back(
        {share_of_frames(run.banded(), run) + " have bands: the palette changed while the beam drew them."});
  }
  return remarks;
}

Verdict::Remark on_pacer(const Measurement& run) {
  constexpr const char* steady = "so it would not race on a faster PC.";
  if (run.moves_by_clock())
    return {fmt::format("TIMER sets its speed, {}", steady), lines_of(run.reads_clock)};
  switch (run.loop_paced_by) {
    case Pacer::none:
      if (run.waits_for_keys) return {"It moves only when keys are pressed."};
      return {Message("Nothing keeps moving. If it needs keys, give it ", {Advice::keys}, ".")};
    case Pacer::cpu:
      return {"The CPU sets its speed, so it would race on a faster PC.", lines_of(run.delays)};
    case Pacer::timer: return {fmt::format("It waits for TIMER's ticks, {}", steady), lines_of(run.waits_at)};
    case Pacer::retrace: return {fmt::format("It waits for the retrace, {}", steady), lines_of(run.waits_at)};
    case Pacer::sound: return {fmt::format("It waits for its sound, {}", steady), lines_of(run.waits_at)};
  }
  return {};
}

Remarks on_pace(const Measurement& run) {
  Remarks pace{on_pacer(run)};
  if (run.follows_clock == Measurement::Following::unlikely)
    pace.push_back({"It reads TIMER too, and may be following that."});
  if (run.follows_clock == Measurement::Following::likely)
    pace.push_back({"That is, if it reads TIMER to move things."});
  if (const double rate = static_cast<double>(run.frames.size()) / run.seconds;
      run.paced_by() == Pacer::retrace && !run.reads_clock &&
      run.loops_per_second.value_or(rate) < 0.75 * rate) {
    pace.push_back({fmt::format(
        "But if it misses some, a faster PC would bring it up to {:.0f} loops a second.", rate)});
  }
  const double steps_a_tick = run.new_pictures_per_second * to_seconds(tick_period);
  if (run.stutters()) {
    pace.push_back({"TIMER stands still for 55 ms and then jumps, so what it moves stutters."});
  } else if (run.paced_by() == Pacer::timer && !run.moves_by_clock() && steps_a_tick > 0.5 &&
             steps_a_tick < 1.1) {
    pace.push_back({"A tick comes every 55 ms, which allows only 18 steps a second."});
  }
  if (run.moves_by_clock() && !run.waits_at &&
      run.loops_per_second.value_or(0) * to_seconds(tick_period) < 1.5)
    pace.push_back(
        {Message("It draws too slowly to fill the frames; that takes ", {Advice::faster_cpu}, ".")});
  return pace;
}

Remarks on_finding_a_cure(const Measurement& run) {
  if (const auto doubt = doubt_about(run)) return {{*doubt}};
  if (!looks_wrong(run) && !would_race(run)) return {{"None is needed."}};
  return {{"To have edits tried on the BASIC source, use: retrace cure FILE.BAS -o SMOOTH.BAS"}};
}

}  // namespace

std::optional<Message> doubt_about(const Measurement& run) {
  if (run.has_failed()) return Message("Cannot tell, as an error stopped the program.");
  if (run.ending == Stop::out_of_keys)
    return Message("Cannot tell, as it waited for input. Give it ", {Advice::keys}, ".");
  if (!run.damaged()) return Message("Cannot tell, as nothing shows when a picture is finished.");
  if (run.paced_by() == Pacer::none && !run.waits_for_keys && !looks_wrong(run))
    return Message("Cannot tell, as it showed nothing that moves.");
  return std::nullopt;
}

bool looks_wrong(const Measurement& run) {
  return run.stutters() || run.is_noticeable(run.damaged().value_or(0)) || run.is_noticeable(run.torn()) ||
         run.is_noticeable(run.banded());
}

bool would_race(const Measurement& run) { return run.paced_by() == Pacer::cpu && run.loops_per_second; }

Verdict::Verdict(const std::string& program, const Measurement& run, std::vector<Remark> on_cure)
    : duration(duration_of(run)),
      heading(heading_for(program, run)),
      topics{{"Motion", on_motion(run)},
             {"Damage", on_damage(run)},
             {"Pace", on_pace(run)},
             {"Cure", on_cure.empty() ? on_finding_a_cure(run) : std::move(on_cure)}} {}

std::string Verdict::text() const {
  std::string text = heading + "\n";
  for (const Topic& topic : topics) {
    std::string_view label = topic.name;
    for (const Remark& remark : topic.remarks) {
      text += fmt::format("{:8}{}\n", std::exchange(label, ""), remark.sentence.str());
      for (const QuotedLine& line : remark.lines) text += fmt::format("{:10}{}\n", "", describe(line));
      for (const std::string& line : remark.listing) text += fmt::format("{:10}{}\n", "", line);
    }
  }
  return text;
}

std::string describe(const QuotedLine& line) {
  constexpr std::size_t longest_quote = 60;
  std::string text = code_page::from_utf8(line.text);
  std::ranges::replace(text, '\t', ' ');
  if (text.size() > longest_quote) text = text.substr(0, longest_quote - 3) + "...";
  return fmt::format("{}{}:{}  {}", line.share > 0 ? fmt::format("{:3.0f}%  ", 100 * line.share) : "",
                     line.file, line.number, code_page::to_visible_utf8(text));
}

}  // namespace retrace
