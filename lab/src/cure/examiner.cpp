#include "cure/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <retrace/language/load.hpp>
#include <retrace/language/words.hpp>

namespace retrace::lab {

std::optional<Tried> Examiner::attempt(const Plan& plan, const Trials& trials) const {
  Tried tried{plan};
  try {
    tried.written = write_plan(plan, outline_);
  } catch (const Unfit&) {
    return std::nullopt;
  }
  const language::SourceFile& file = outline_.program().files[0];
  const std::string text = fmt::format("\uFEFF{}\n", language::join(file.lines, "\n"));
  tried.program =
      language::load_in_place_of(outline_.program(), text::replace_lines(text, tried.written.changes))
          .program;
  if (!tried.program) return std::nullopt;

  const std::vector<std::string>& subs = tried.written.subs;
  std::vector<RunTimes> calls(subs.size());
  const Machine* machine = nullptr;
  const auto tracer = [&](const Statement& statement, int /*depth*/) {
    const auto sub =
        statement.kind == Statement::Call ? std::ranges::find(subs, statement.args[0].text) : subs.end();
    if (sub != subs.end()) calls[sub - subs.begin()].add(machine->now());
  };
  tried.measured = trials.measure(runner::interpreted(*tried.program, {}, {.before = tracer}),
                                  [&](runner::Run& run) { machine = &run.observers().machine(); });
  if (tried.measured.has_failed() && !before_.has_failed()) return std::nullopt;
  // The speed is that of the loop which changes most. What moves by the clock keeps its speed anyway.
  for (std::size_t edit = 0; edit < calls.size() && !before_.moves_by_clock(); ++edit) {
    const double speed = calls[edit].speed_over(plan.edits[edit].spot.times);
    if (std::abs(std::log(speed)) > std::abs(std::log(tried.speed))) tried.speed = speed;
  }
  return tried;
}

void Examiner::judge_original_alike(Tried& tried) const {
  const std::vector<Edit>& edits = tried.plan.edits;
  std::vector<int> rounds(edits.size());
  Observers* observers = nullptr;
  const auto tracer = [&](const Statement& statement, int /*depth*/) {
    for (std::size_t edit = 0; edit < edits.size(); ++edit) {
      if (&statement == edits[edit].spot.last && ++rounds[edit] % edits[edit].rounds == 0)
        observers->rest({Rest::retrace, true});
    }
  };
  tried.original_judged_alike =
      trials_.measure(runner::interpreted(outline_.program(), {}, {.before = tracer}),
                      [&](runner::Run& run) { observers = &run.observers(); });
}

Subject Examiner::subject_for(const language::Program& program) const {
  return [this, &program](const TranscriptRequest& request) {
    return transcribe(trials_, runner::interpreted(program), request);
  };
}

bool Examiner::draws_the_same(const Tried& tried) {
  const Subject original = subject_for(outline_.program()), edited = subject_for(*tried.program);
  // The filter is meant to move things to other places, which it does not while the clock stands still.
  if (tried.plan.filters_timer)
    return !Comparer(original, Comparer::Clock::stopped).compare(edited).difference;
  if (!comparer_) comparer_.emplace(original, Comparer::Clock::repeated);
  const auto first_added = std::ranges::find(tried.program->procedures, tried.written.subs[0],
                                             [](const auto& sub) { return sub.name.text; });
  return !comparer_->compare(edited, first_added->name.at.line).difference;
}

// A loop may run through a whole cycle of pictures, and so end each round with the same one. Then the
// original's frames show things in other places than the still picture does.
bool Examiner::freezes_motion(const Tried& tried) const {
  const auto second_half = std::span(tried.measured.frames).subspan(tried.measured.frames.size() / 2);
  if (!std::ranges::all_of(second_half, &Measurement::ShownFrame::repeated)) return false;
  const Time from = from_seconds(tried.measured.seconds / 2);
  const auto stills = trials_.sample(*tried.program, from),
             originals = trials_.sample(outline_.program(), from);
  if (stills.empty()) return false;
  const Trials::Pixels& still = stills.back();
  std::array<int, 256> counts{};
  for (const std::uint8_t colour : still) ++counts[colour];
  const auto background = std::ranges::max_element(counts) - counts.begin();
  const auto covers = [background](const Trials::Pixels& a, const Trials::Pixels& b) {
    return std::ranges::equal(a, b,
                              [&](int in_a, int in_b) { return in_a != background || in_b == background; });
  };
  const auto has_moved = [&](const Trials::Pixels& frame) {
    return !covers(frame, still) && !covers(still, frame);
  };
  return 2 * std::ranges::count_if(originals, has_moved) > std::ssize(originals);
}

bool Examiner::try_on_faster_cpu(Tried& tried) const {
  constexpr double usual_seconds = 4;
  double seconds = usual_seconds;
  for (const Edit& edit : tried.plan.edits)
    seconds = std::max(seconds, to_seconds(edit.spot.times.first()) + usual_seconds / 2);
  auto again = attempt(
      tried.plan, trials_.with(faster_than(before_.setup.cpu)).lasting(std::min(seconds, before_.seconds)));
  if (!again) return false;
  tried.on_faster_cpu = std::move(again->measured);
  tried.speed_on_faster_cpu = again->speed;
  return true;
}

}  // namespace retrace::lab
