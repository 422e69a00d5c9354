// Reads the values of the variables on a line without any side effect: no time passes, no FUNCTION is called
// and no array is made.
#pragma once

#include <map>
#include <retrace/language/inspector.hpp>

#include "interpreter/expressions.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {

// Values as BASIC prints them. A long string is cut off.
std::string printed(qb::Number number);
std::string in_quotes(qb::Text text);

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
    std::vector<Location> arrays{};  // the arrays that must exist before it can be read
  };

  static void add_mentions(const Context& context, const Expr& expr, std::vector<Mention>& mentions);
  static void read(const Mention& mention, Locals locals, std::vector<Inspector::Value>& values);
  const std::vector<Mention>& mentions_on(const Context& context, Place line);

  std::map<std::tuple<const Routine*, int, int>, std::vector<Mention>> lines_;
};

}  // namespace retrace::interpreter
