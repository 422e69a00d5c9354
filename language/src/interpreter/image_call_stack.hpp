// The calls of an interpreted program that are under way, and the values in them.
#pragma once

#include <map>

#include "interpreter/query.hpp"

namespace retrace::interpreter {

/// One run of a routine's statements: a call, a GOSUB, or a handler.
struct Activation {
  const Routine& routine;
  Locals locals;
  int entry;  // the statement at which it began
  Place called_from;
  const Activation* outer;
  int depth;
};

class ImageCallStack final : public CallStack {
 public:
  /// It follows both pointers as they change.
  ImageCallStack(ProgramImage* const& image, const Activation* const& innermost)
      : image_(image), innermost_(innermost) {}

  int depth() const override { return innermost_ != nullptr ? innermost_->depth : 0; }
  std::vector<Call> calls() const override;
  std::vector<std::pair<int, std::string>> files() const override;
  const Statement* first_statement_from(Place line) const override;
  std::vector<Variable> variables(int call, Reach reach) override;
  std::vector<Variable> parts(int call, const std::string& expression, int first, int count) override;
  Variable evaluate(int call, const std::string& expression) override;
  bool holds(const std::string& condition) override;
  void assign(int call, const std::string& variable, const std::string& expression) override;
  Watch watch(int call, const std::string& expression) override;
  std::optional<Sample> sample(const Watch& watch) override;

 private:
  const Activation& activation(int call) const;
  const Query& query(const Routine& routine, const std::string& text);
  const Query* query_for(const Watch& watch);

  ProgramImage* const& image_;
  const Activation* const& innermost_;
  std::map<const Routine*, std::map<std::string, Query>> queries_;
  std::vector<std::pair<Watch, const Query*>> watched_;  // null if this program has no such thing
};

/// Such as "SUB Draw". It is empty for the module.
std::string heading_of(const Procedure* procedure);

}  // namespace retrace::interpreter
