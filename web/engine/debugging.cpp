#include "debugging.hpp"

#include <algorithm>
#include <retrace/lab/searches.hpp>

namespace retrace::web {
namespace {

constexpr int most_parts = 1000;

std::string text_in(const val& given, const char* name) { return given[name].as<std::string>(); }

}  // namespace

void DebugPanels::obey(const std::string& order, const val& given) {
  if (order == "over") debugger.step_over();
  if (order == "out") debugger.step_out();
  if (order == "runTo") debugger.run_to(text_in(given, "file"), given["line"].as<int>());
  if (order == "back") debugger.step_back();
  if (order == "breakpointBack") debugger.back_to_breakpoint();
  if (order == "damageBack") lab::back_to_damage(debugger);
  if (order == "pixelBack") lab::back_to_pixel(debugger, given["x"].as<double>(), given["y"].as<double>());
  if (order == "changeBack") debugger.back_to_change(call_, text_in(given, "expression"));
  if (order == "time") debugger.go_to(from_seconds(given["seconds"].as<double>()));
  if (order == "inspect") inspect(given);
  if (order == "immediate") immediate(text_in(given, "text"));
  if (order != "breakpoints") return;
  std::vector<runner::Breakpoint> breakpoints;
  for (const val& each : emscripten::vecFromJSArray<val>(given["breakpoints"]))
    breakpoints.push_back({each["line"].as<int>(), text_in(each, "condition")});
  debugger.set_breakpoints(text_in(given, "file"), std::move(breakpoints));
}

void DebugPanels::inspect(const val& given) {
  call_ = given["call"].as<int>();
  watches_ = emscripten::vecFromJSArray<std::string>(given["watches"]);
  opened_ = emscripten::vecFromJSArray<std::string>(given["opened"]);
  std::vector<CallStack::Watch> stops;
  for (const val& each : emscripten::vecFromJSArray<val>(given["stops"]))
    stops.push_back({text_in(each, "routine"), text_in(each, "expression")});
  debugger.set_watchpoints(stops);
  if (pause_shown_) pause_shown_ = -1;
}

void DebugPanels::immediate(const std::string& text) {
  const language::ImmediateLine line(text);
  if (!line.variable.empty()) {
    debugger.assign(call_, line.variable, line.expression);
    last_pause_ = debugger.pauses();
  }
  const auto answer =
      debugger.call_stack().evaluate(call_, line.variable.empty() ? line.expression : line.variable);
  page().call<void>("answer", answer.name + " = " + answer.value);
}

val DebugPanels::to_script(const CallStack::Variable& variable) {
  val converted = val::object();
  converted.set("name", variable.name);
  converted.set("value", variable.value);
  converted.set("expression", variable.expression);
  converted.set("partCount", variable.parts);
  const bool is_open = std::ranges::count(opened_, variable.expression) > 0;
  converted.set("parts",
                is_open ? to_script(debugger.call_stack().parts(call_, variable.expression, 0, most_parts))
                        : val::array());
  return converted;
}

val DebugPanels::to_script(const std::vector<CallStack::Variable>& variables) {
  val list = val::array();
  for (const CallStack::Variable& variable : variables) list.call<void>("push", to_script(variable));
  return list;
}

val DebugPanels::watches() {
  val list = val::array();
  for (const std::string& text : watches_) {
    try {
      val watch = to_script(debugger.call_stack().evaluate(call_, text));
      watch.set("routine", debugger.call_stack().watch(call_, text).routine);
      list.call<void>("push", watch);
    } catch (const Refusal& refusal) {
      list.call<void>("push", to_script({text, refusal.what(), text}));
    }
  }
  return list;
}

val DebugPanels::pause() {
  CallStack& stack = debugger.call_stack();
  if (std::exchange(last_pause_, debugger.pauses()) != debugger.pauses() || call_ >= stack.depth()) call_ = 0;
  val calls = val::array();
  for (const auto& [name, place] : stack.calls()) {
    val call = val::object();
    call.set("name", name);
    call.set("file", debugger.pass().inspector().listing(place.file()).name);
    call.set("line", place.line());
    calls.call<void>("push", call);
  }
  val state = val::object();
  state.set("kind", "paused");
  state.set("reason", debugger.playback().reason());
  state.set("seconds", to_seconds(debugger.now()));
  state.set("end", to_seconds(debugger.end()));
  state.set("calls", calls);
  state.set("call", call_);
  state.set("own", to_script(stack.variables(call_, CallStack::Reach::own)));
  state.set("shared", to_script(stack.variables(call_, CallStack::Reach::shared)));
  state.set("watches", watches());
  return state;
}

void DebugPanels::follow() {
  if (debugger.is_paused() && debugger.pass().inspector().call_stack()->depth() > 0) {
    if (std::exchange(pause_shown_, debugger.pauses()) != debugger.pauses())
      page().call<void>("debugged", pause());
    return;
  }
  if (!pause_shown_ && !debugger.is_travelling()) return;
  val state = val::object();
  state.set("kind", std::string(debugger.is_travelling() ? "travelling" : "going"));
  state.set("progress", debugger.progress());
  page().call<void>("debugged", state);
  pause_shown_ = debugger.is_travelling() ? std::optional(-1) : std::nullopt;
}

}  // namespace retrace::web
