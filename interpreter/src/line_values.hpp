// The values of the variables on a line, read without a trace: no time passes, no FUNCTION is called and no
// array comes into being.
#pragma once

#include <map>
#include <retrace/host/inspector.hpp>

#include "expressions.hpp"
#include "places.hpp"

namespace retrace::interpreter {

/// A name with its suffix.
std::string as_written(const Expr& name);

class LineValues {
 public:
  /// The line is one of the context's routine, which runs with those locals.
  std::vector<Inspector::Value> of_line(const Context& context, Place line, Locals locals);

 private:
  /// A variable, constant, element or field, compiled when its line is first seen.
  struct Mention {
    const Expr* expr;
    std::optional<Location> location{};  // none for a constant
    std::vector<Whole> subscripts{};
    std::vector<Location> arrays{};  // that finding it looks into
  };

  static void add_mentions(const Context& context, const Expr& expr, std::vector<Mention>& mentions);
  static void read(const Mention& mention, Locals locals, std::vector<Inspector::Value>& values);
  const std::vector<Mention>& mentions_on(const Context& context, Place line);

  std::map<std::tuple<const Routine*, int, int>, std::vector<Mention>> lines_;
};

}  // namespace retrace::interpreter
