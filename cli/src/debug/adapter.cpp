// `retrace debug`: one session of the Debug Adapter Protocol, with the program in its window.
#include <fmt/format.h>

#include <algorithm>
#include <retrace/host/platform.hpp>
#include <retrace/host/run_program.hpp>
#include <retrace/language/load.hpp>

#include "debug/values.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

using runner::Debugger;

constexpr int thread_id = 1;
constexpr const char* progress_id = "going back";

const char* reason_for(Debugger::Cause cause) {
  switch (cause) {
    case Debugger::Cause::request: return "pause";
    case Debugger::Cause::entry: return "entry";
    case Debugger::Cause::step: return "step";
    case Debugger::Cause::breakpoint: return "breakpoint";
    case Debugger::Cause::change: return "data breakpoint";
    case Debugger::Cause::error: return "exception";
  }
  return "";
}

class Session : Host {
 public:
  int serve() {
    const Wire::Handler handler = [this](const std::string& command, const Json& arguments) {
      return answer_without_program(command, arguments);
    };
    while (!is_over_ && wire_.answer(handler, true)) {
      if (program_ && !has_run_) run();
    }
    return 0;
  }

 private:
  void warned(const Message& message) override {
    if (warnings_.insert(message.str()).second) say(fmt::format("warning: {}", message.str()));
  }

  void failed(const Message& message) override { say(failure_ = message.str()); }
  void say(const std::string& text) {
    wire_.event("output", {{"category", "stderr"}, {"output", text + "\n"}});
  }

  Json answer_without_program(const std::string& command, const Json& arguments) {
    if (command == "initialize") return initialize(arguments);
    if (command == "threads") return {{"threads", Json::array({{{"id", thread_id}, {"name", "BASIC"}}})}};
    if (command == "launch" && !program_) launch(arguments);
    is_over_ |= command == "disconnect";
    if (is_over_ || command == "terminate") return {};
    if (debugger_ != nullptr) throw Refusal(fmt::format("Retrace has no answer to {}", command));
    throw Refusal(has_run_ ? "The program has ended" : "No program has been launched");
  }

  Json initialize(const Json& arguments) {
    first_line_ = arguments.value("linesStartAt1", true) ? 1 : 0;
    shows_progress_ = arguments.value("supportsProgressReporting", false);
    Json capabilities;
    for (const char* feature :
         {"ConfigurationDoneRequest", "ConditionalBreakpoints", "EvaluateForHovers", "StepBack",
          "SetVariable", "SetExpression", "DataBreakpoints", "CancelRequest", "TerminateRequest"})
      capabilities[fmt::format("supports{}", feature)] = true;
    return capabilities;
  }

  // It is answered once the window has opened, or has failed to.
  [[noreturn]] void launch(const Json& arguments) {
    const std::filesystem::path file = std::filesystem::absolute(arguments.at("program").get<std::string>());
    const auto words = arguments.value("args", std::vector<std::string>());
    for (const char* word :
         {"--headless", "--quiet", "--measure", "--help", "-h", "--version", "--licences"}) {
      if (std::ranges::count(words, word) > 0)
        throw Refusal(fmt::format("args: {} cannot be used while debugging", word));
    }
    std::error_code no_folder;  // which loading the program will report
    std::filesystem::current_path(file.parent_path(), no_folder);
    if (arguments.contains("cwd")) std::filesystem::current_path(arguments.value("cwd", ""));
    std::string complaint;
    auto parsed = host::parse_command_line(words, {.name = file.filename().string()}, {}, &complaint);
    if (!std::holds_alternative<host::CommandLine>(parsed)) throw Refusal(fmt::format("args: {}", complaint));
    options_ = std::get<host::CommandLine>(std::move(parsed));
    language::Loaded loaded = language::load_file(file, folders_of_drive(options_.run));
    std::string diagnostics;
    for (const language::Diagnostic& each : loaded.diagnostics) diagnostics += to_string(each);
    if (!loaded.program) throw Refusal(diagnostics);
    stops_on_entry_ = arguments.value("stopOnEntry", false);
    if (!diagnostics.empty()) say(diagnostics);
    program_ = std::move(loaded.program);
    throw Wire::Postponed{};
  }

  void run() {
    has_run_ = true;
    const platform::SignalGuard signals;
    const int status = host::run_program(
        options_, runner::interpreted(*program_),
        {.take_orders = [this](Debugger& debugger) { take_orders(debugger); }, .observer = this});
    debugger_ = nullptr;
    is_over_ |= platform::interrupted();
    wire_.answer_postponed(status == host::bad_usage ? failure_ : "");
    tell_of_end(status);
  }

  void take_orders(Debugger& debugger) {
    if (debugger_ == nullptr) {
      if (!debugger.is_paused() && !debugger.has_ended()) return;
      debugger_ = &debugger;
      values_.emplace(debugger, first_line_);
      wire_.answer_postponed("");
      wire_.event("initialized");
    }
    tell_of_state();
    const Wire::Handler handler = [this](const std::string& command, const Json& arguments) {
      return answer(command, arguments);
    };
    while (!is_over_ && wire_.answer(handler)) continue;
    is_over_ |= wire_.is_closed();
    if (is_over_) stop();
  }

  void stop() {
    debugger_->quit();
    debugger_->playback().go();
    debugger_->pass().inputs().stop(Stop::closed);
  }

  Json answer(const std::string& command, const Json& arguments) {
    if (auto body = values_->answer(command, arguments)) {
      if (told_pause_) told_pause_ = debugger_->pauses();  // a value that was set is no new pause
      return *body;
    }
    if (command == "setBreakpoints") return set_breakpoints(arguments);
    if (command == "setExceptionBreakpoints") return {};
    if (command == "configurationDone") {
      if (!std::exchange(is_configured_, true) && !stops_on_entry_) debugger_->resume();
    } else if (command == "pause") {
      debugger_->pause();
    } else if (command == "cancel") {
      if (arguments.contains("progressId")) debugger_->cancel_journey();
    } else if (command == "terminate") {
      stop();
    } else if (!move(command)) {
      return answer_without_program(command, arguments);
    }
    return command == "continue" ? Json{{"allThreadsContinued", true}} : Json();
  }

  bool move(const std::string& command) {
    static const std::map<std::string, void (Debugger::*)()> moves{
        {"continue", &Debugger::resume},    {"next", &Debugger::step_over},
        {"stepIn", &Debugger::step_into},   {"stepOut", &Debugger::step_out},
        {"stepBack", &Debugger::step_back}, {"reverseContinue", &Debugger::back_to_breakpoint}};
    const auto found = moves.find(command);
    if (found == moves.end()) return false;
    (debugger_->*found->second)();
    told_pause_.reset();
    return true;
  }

  Json set_breakpoints(const Json& arguments) {
    std::vector<runner::Breakpoint> breakpoints;
    for (const Json& given : arguments.value("breakpoints", Json::array()))
      breakpoints.push_back({std::clamp(given.at("line").get<int>(), -1, INT_MAX - 1) + 1 - first_line_,
                             given.value("condition", "")});
    Json answers = Json::array();
    for (const int line :
         debugger_->set_breakpoints(arguments.at("source").at("path"), std::move(breakpoints))) {
      answers.push_back(line > 0
                            ? Json{{"verified", true}, {"line", line - 1 + first_line_}}
                            : Json{{"verified", false}, {"message", "No statement runs from this line on"}});
    }
    return {{"breakpoints", answers}};
  }

  // The window's own keys can pause and resume it too.
  void tell_of_state() {
    tell_of_progress();
    if (debugger_->has_ended() && !debugger_->is_travelling())
      return tell_of_end(debugger_->pass().has_failed() ? host::run_time_error : host::success);
    if (!debugger_->is_paused()) {
      if (std::exchange(told_pause_, std::nullopt)) wire_.event("continued", {{"threadId", thread_id}});
    } else if (is_configured_ && std::exchange(told_pause_, debugger_->pauses()) != debugger_->pauses()) {
      values_->forget_references();
      Json body{
          {"reason", reason_for(debugger_->cause())}, {"threadId", thread_id}, {"allThreadsStopped", true}};
      if (const std::string& reason = debugger_->playback().reason(); !reason.empty())
        body["description"] = body["text"] = reason;
      wire_.event("stopped", std::move(body));
    }
  }

  void tell_of_progress() {
    if (!shows_progress_) return;
    const bool was_travelling = std::exchange(told_journey_, debugger_->is_travelling());
    Json body{{"progressId", progress_id}};
    if (was_travelling && !told_journey_) wire_.event("progressEnd", body);
    if (!told_journey_) return;
    body.update({{"title", "Going back"},
                 {"cancellable", true},
                 {"percentage", static_cast<int>(100 * debugger_->progress())}});
    wire_.event(was_travelling ? "progressUpdate" : "progressStart", std::move(body));
  }

  void tell_of_end(int status) {
    if (std::exchange(told_end_, true)) return;
    wire_.event("exited", {{"exitCode", status}});
    wire_.event("terminated");
  }

  Wire wire_;
  int first_line_ = 1;
  bool shows_progress_ = false, stops_on_entry_ = false;
  std::unique_ptr<const language::Program> program_;
  host::CommandLine options_;
  Debugger* debugger_ = nullptr;
  std::optional<ValueRequests> values_;
  std::set<std::string> warnings_;
  std::string failure_;
  bool has_run_ = false, is_configured_ = false, is_over_ = false;
  std::optional<int> told_pause_;
  bool told_journey_ = false, told_end_ = false;
};

}  // namespace

int debug() { return Session().serve(); }

}  // namespace retrace::cli
