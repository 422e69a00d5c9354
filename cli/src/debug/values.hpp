// The protocol's requests about calls and variables. A frame's id is its call's number plus one.
#pragma once

#include <map>
#include <retrace/runner/debug/debugger.hpp>

#include "debug/wire.hpp"

namespace retrace::cli {

class ValueRequests {
 public:
  ValueRequests(runner::Debugger& debugger, int first_line) : debugger_(debugger), first_line_(first_line) {}

  // None if the command is of another kind.
  std::optional<Json> answer(const std::string& command, const Json& arguments);
  // References to variables last for one pause.
  void forget_references() { containers_.clear(); }

 private:
  // A call's variables, or the parts of one expression.
  struct Container {
    int call;
    CallStack::Reach reach = CallStack::Reach::own;
    std::string expression{};
    std::map<std::string, std::string> listed{};  // the expressions, by the names that the editor has got
  };

  int reference_to(Container container);
  Container& container_in(const Json& arguments);
  // The call and the expression that a variablesReference and a name stand for.
  std::pair<int, std::string> named_by(const Json& arguments);
  Json describe(int call, const CallStack::Variable& variable, const char* key_of_value);
  Json stack_trace(const Json& arguments);
  Json scopes(int call);
  Json variables(const Json& arguments);
  Json evaluate(const Json& arguments);
  Json assign(int call, const std::string& variable, const std::string& value, const char* key_of_value);
  Json data_breakpoint_info(const Json& arguments);
  Json set_data_breakpoints(const Json& arguments);

  runner::Debugger& debugger_;
  int first_line_;
  std::deque<Container> containers_;
};

}  // namespace retrace::cli
