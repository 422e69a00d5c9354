// The playground's verbs, which `Job` in ../src/engine/page.ts lists.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <retrace/lab/cure/prescription.hpp>
#include <retrace/lab/xray.hpp>
#include <retrace/language/port.hpp>
#include <retrace/runner/host_error.hpp>

#include "debugging.hpp"
#include "page.hpp"
#include "preview.hpp"
#include "stack.hpp"
#include "window.hpp"

namespace retrace::web {
namespace {

ExitStatus list(const std::string& file) {
  const language::Listed listed = language::list_file(file);
  if (listed.error) return report(*listed.error), bad_usage;
  for (const std::string& line : listed.lines) fmt::print("{}\n", line);
  return success;
}

val to_script(const Verdict::Remark& remark) {
  val lines = val::array();
  for (const QuotedLine& line : remark.lines) lines.call<void>("push", describe(line));
  val converted = web::to_script(remark.sentence);
  converted.set("lines", lines);
  converted.set("listing", val::array(remark.listing));
  return converted;
}

val to_script(const Verdict& verdict) {
  val topics = val::array();
  for (const auto& [name, remarks] : verdict.topics) {
    val topic = val::object();
    topic.set("name", name);
    topic.set("remarks", val::array());
    for (const Verdict::Remark& remark : remarks) topic["remarks"].call<void>("push", to_script(remark));
    topics.call<void>("push", topic);
  }
  val converted = val::object();
  converted.set("duration", web::to_script(verdict.duration));
  converted.set("topics", topics);
  return converted;
}

val to_script(const text::LineChanges& changes, const language::SourceFile& file) {
  val edit = val::object();
  edit.set("diff", val::array(lab::diff_of(file.lines, changes)));
  edit.set("changes", val::array());
  for (const auto& [line, lines] : changes) {
    val change = val::object();
    change.set("line", line);
    change.set("lines", val::array(lines));
    edit["changes"].call<void>("push", change);
  }
  return edit;
}

std::shared_ptr<const runner::Recording> recording_to_replay() {
  const std::string json = text_option("replay");
  try {
    return json.empty() ? nullptr : std::make_shared<runner::Recording>(runner::parse_recording(json));
  } catch (const HostError& error) {
    throw HostError(std::string("This recording cannot be replayed: ") + error.what());
  }
}

ExitStatus run_in_window(const language::Program& program) {
  runner::Options options = options_for_window();
  options.replay = recording_to_replay();
  runner::Debugger debugger(program, options, this_process());
  DebugPanels panels(debugger);
  const auto slow = static_cast<int>(number_option("slow", 0));
  debugger.playback().set_wants_xray(slow > 0);
  debugger.playback().set_slowdown(std::max(slow, 1));
  if (slow > 0) debugger.engage();
  if (val::module_property("options")["paused"].isTrue()) debugger.start_paused();
  ExitStatus status = success;
  debugger.run([&](runner::Run& run) {
    runner::Display display(run.observers(), &debugger.playback());
    lab::add_xray(display, run, &debugger);
    status = play(run, display, &panels, [&] {
      page().call<void>("recorded", debugger.has_assignments() ? "" : to_json(run.recording()));
    });
  });
  return status;
}

// The diagnosis goes ahead, since trying edits takes far longer.
ExitStatus measure(const language::Program& program, const std::string& file) {
  runner::Options options = options_for_job();
  options.limit = from_seconds(lab::usual_trial_seconds);
  const lab::Trials trials(options, this_process());
  Reporter reporter;
  Measurement measured = trials.measure(runner::interpreted(program),
                                        [&](runner::Run& run) { run.observers().attach(reporter); });
  trials.check_pace(program, measured);
  Verdict diagnosis(file, measured);
  diagnosis.topics.pop_back();
  page().call<void>("judge", to_script(diagnosis));
  if (options.cures == Cures{}) {
    const lab::Prescription prescription(trials, program, measured);
    val verdict = to_script(Verdict(file, measured, prescription.remarks));
    if (prescription.repair) verdict.set("edit", to_script(prescription.repair->changes, program.files[0]));
    page().call<void>("judge", verdict);
  }
  return measured.has_failed() ? run_time_error : success;
}

}  // namespace

ExitStatus obey(std::string_view verb, const std::string& file) {
  if (verb == "keywords") return fmt::print("{}\n", fmt::join(language::keywords(), " ")), success;
  if (verb == "list") return list(file);
  if (verb == "unpack") return unpack(file);
  if (verb == "preview") return preview(file);
  if (verb == "arrange") return arrange(file);
  const language::Loaded loaded = load(file);
  if (!loaded.program) return bad_usage;
  if (verb == "run") return run_in_window(*loaded.program);
  if (verb == "measure") return measure(*loaded.program, file);
  if (verb == "port") fmt::print("{}", porter::port(*loaded.program));
  return success;
}

}  // namespace retrace::web
