// One expression of a debugger's, ready to be worked out in a call of its routine.
#pragma once

#include <retrace/language/call_stack.hpp>

#include "interpreter/expressions.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {

/// Whatever needs a value throws a Refusal if there is none.
class Query {
 public:
  Query(const Context& context, std::string text);
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  const Expr& expr() const { return expr_; }
  const Routine& routine() const { return context_.routine; }
  bool needs_locals() const { return needs_locals_; }

  CallStack::Variable variable(Locals locals) const;
  std::vector<CallStack::Variable> parts(Locals locals, int first, int count) const;
  bool holds(Locals locals) const;
  /// They differ if the values do. None if an array is not there.
  std::optional<std::string> bytes(Locals locals) const;
  void assign(Locals locals, const Query& value) const;

 private:
  /// Lets the work take no time, and turns its errors into refusals.
  template <class Work>
  auto attempt(Locals locals, Work work) const;
  const Symbol* missing_array(Locals locals) const;
  std::string value_text(Locals locals) const;

  Context context_;
  std::string text_;
  Expr expr_;
  std::vector<std::pair<const Symbol*, Location>> arrays_;  // reading one that is not there would make it
  std::optional<Location> location_;                        // of a variable, or of a whole array
  std::optional<NumberClosure> number_;
  Text string_;
  bool needs_locals_ = false;
};

}  // namespace retrace::interpreter
