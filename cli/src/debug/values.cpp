#include "debug/values.hpp"

#include <algorithm>

namespace retrace::cli {
namespace {

int call_in(const Json& arguments) { return std::max(arguments.value("frameId", 1), 0) - 1; }

}  // namespace

std::optional<Json> ValueRequests::answer(const std::string& command, const Json& arguments) {
  if (command == "stackTrace") return stack_trace(arguments);
  if (command == "scopes") return scopes(call_in(arguments));
  if (command == "variables") return variables(arguments);
  if (command == "evaluate") return evaluate(arguments);
  if (command == "dataBreakpointInfo") return data_breakpoint_info(arguments);
  if (command == "setDataBreakpoints") return set_data_breakpoints(arguments);
  if (command == "setExpression")
    return assign(call_in(arguments), arguments.at("expression"), arguments.at("value"), "value");
  if (command != "setVariable") return std::nullopt;
  const auto [call, variable] = named_by(arguments);
  return assign(call, variable, arguments.at("value"), "value");
}

int ValueRequests::reference_to(Container container) {
  containers_.push_back(std::move(container));
  return static_cast<int>(containers_.size());
}

ValueRequests::Container& ValueRequests::container_in(const Json& arguments) {
  const int reference = arguments.at("variablesReference");
  if (reference < 1 || reference > std::ssize(containers_))
    throw Refusal("There is no such variablesReference");
  return containers_[reference - 1];
}

std::pair<int, std::string> ValueRequests::named_by(const Json& arguments) {
  const std::string name = arguments.at("name");
  if (arguments.value("variablesReference", 0) == 0) return {call_in(arguments), name};
  const Container& container = container_in(arguments);
  const auto found = container.listed.find(name);
  return {container.call, found != container.listed.end() ? found->second : name};
}

Json ValueRequests::describe(int call, const CallStack::Variable& variable, const char* key_of_value) {
  const int reference =
      variable.parts > 0 ? reference_to({.call = call, .expression = variable.expression}) : 0;
  Json json{{key_of_value, variable.value}, {"variablesReference", reference}};
  if (variable.is_array) json["indexedVariables"] = variable.parts;
  return json;
}

Json ValueRequests::stack_trace(const Json& arguments) {
  const CallStack& stack = debugger_.call_stack();
  const std::vector<CallStack::Call> calls = stack.calls();
  const auto files = stack.files();
  const int levels = arguments.value("levels", 0);
  Json frames = Json::array();
  for (int call = std::max(arguments.value("startFrame", 0), 0);
       call < std::ssize(calls) && (levels <= 0 || std::ssize(frames) < levels); ++call) {
    const auto& [name, place] = calls[call];
    Json frame{{"id", call + 1}, {"name", name}, {"line", place.line() - 1 + first_line_}, {"column", 1}};
    for (const auto& [number, file] : files) {
      const std::filesystem::path path = std::filesystem::absolute(file);
      if (number == place.file())
        frame["source"] = {{"name", path.filename().string()}, {"path", path.lexically_normal().string()}};
    }
    frames.push_back(std::move(frame));
  }
  return {{"stackFrames", frames}, {"totalFrames", calls.size()}};
}

Json ValueRequests::scopes(int call) {
  const auto scope = [&](const char* name, CallStack::Reach reach) {
    return Json{{"name", name}, {"variablesReference", reference_to({call, reach})}, {"expensive", false}};
  };
  const bool has_shared = !debugger_.call_stack().variables(call, CallStack::Reach::shared).empty();
  Json scopes = Json::array({scope("Locals", CallStack::Reach::own)});
  if (has_shared) scopes.push_back(scope("Shared", CallStack::Reach::shared));
  return {{"scopes", scopes}};
}

Json ValueRequests::variables(const Json& arguments) {
  CallStack& stack = debugger_.call_stack();
  Container& container = container_in(arguments);
  const int count = arguments.value("count", 0);
  const bool is_array =
      !container.expression.empty() && stack.evaluate(container.call, container.expression).is_array;
  Json list = Json::array();
  if (arguments.value("filter", "") == (is_array ? "named" : "indexed")) return {{"variables", list}};
  for (const CallStack::Variable& variable :
       container.expression.empty() ? stack.variables(container.call, container.reach)
                                    : stack.parts(container.call, container.expression,
                                                  arguments.value("start", 0), count > 0 ? count : INT_MAX)) {
    Json json = describe(container.call, variable, "value");
    json["name"] = variable.name;
    json["evaluateName"] = container.listed[variable.name] = variable.expression;
    list.push_back(std::move(json));
  }
  return {{"variables", list}};
}

// Only in the console is `x = 5` an assignment.
Json ValueRequests::evaluate(const Json& arguments) {
  const int call = call_in(arguments);
  std::string text = arguments.at("expression");
  if (arguments.value("context", "") == "repl") {
    const language::ImmediateLine line(text);
    if (!line.variable.empty()) return assign(call, line.variable, line.expression, "result");
    text = line.expression;
  }
  return describe(call, debugger_.call_stack().evaluate(call, text), "result");
}

Json ValueRequests::assign(int call, const std::string& variable, const std::string& value,
                           const char* key_of_value) {
  debugger_.assign(call, variable, value);
  return describe(call, debugger_.call_stack().evaluate(call, variable), key_of_value);
}

Json ValueRequests::data_breakpoint_info(const Json& arguments) {
  const auto [call, text] = named_by(arguments);
  const auto [routine, expression] = debugger_.call_stack().watch(call, text);
  return {{"dataId", Json::array({routine, expression}).dump()},
          {"description", expression},
          {"accessTypes", {"write"}},
          {"canPersist", true}};
}

Json ValueRequests::set_data_breakpoints(const Json& arguments) {
  std::vector<CallStack::Watch> watches;
  Json breakpoints = Json::array();
  for (const Json& given : arguments.at("breakpoints")) {
    const Json id = Json::parse(given.at("dataId").get<std::string>());
    watches.push_back({id.at(0), id.at(1)});
    breakpoints.push_back({{"verified", true}});
  }
  debugger_.set_watchpoints(watches);
  return {{"breakpoints", breakpoints}};
}

}  // namespace retrace::cli
