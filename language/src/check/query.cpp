#include "check/query.hpp"

#include <algorithm>
#include <retrace/language/call_stack.hpp>
#include <retrace/language/words.hpp>

#include "check/scope.hpp"
#include "parse/cursor.hpp"

namespace retrace::language {
namespace {

Cursor cursor_on(const std::string& text) {
  std::deque<SourceFile> files;
  Sources sources(files);
  sources.add({"", {visible(text)}});
  return Cursor(lex(sources, {}));
}

// The other functions that read the PC change it too: POINT and PEEK set the card's registers, and EOF reads
// ahead.
bool only_looks(const Builtin& function) {
  using enum Builtin::Id;
  constexpr std::array looking{pen_position, pmap, csrlin, pos,    pos_of_text, timer,     time,
                               date,         err,  lbound, ubound, lbound_of,   ubound_of, freefile};
  return function.trait == Builtin::Trait::plain || std::ranges::count(looking, function.id) > 0;
}

// This comes before the checks, since those note what the program uses.
void refuse_functions_with_effects(const Expr& expr) {
  for_each_part(expr, [](const Expr& part) {
    if (part.form != Expr::Builtin) return;
    if (const auto rows = functions_named(part.text); std::ranges::none_of(rows, only_looks))
      throw Refusal(part.text + " could change how the program goes on");
  });
}

void refuse_calls_with_effects(const Expr& expr) {
  for_each_part(expr, [](const Expr& part) {
    if (part.form == Expr::Call || (part.form == Expr::Builtin && !only_looks(*part.builtin)))
      throw Refusal("Calling " + spelling(part) + " could change how the program goes on");
  });
}

}  // namespace

Scope& Names::scope_of(const Procedure* procedure) {
  for (std::size_t i = 0; i < procedures.size(); ++i) {
    if (&globals.program.procedures[i] == procedure) return procedures[i];
  }
  return module;
}

// The DEFtype that held in the body is gone, so a name without a suffix means what it meant there.
void Scope::imply_types(Expr& expr) const {
  for (Expr& part : expr.args) imply_types(part);
  if (expr.form != Expr::Name || expr.suffix != 0) return;
  const std::string name = to_upper(expr.text);
  const Body& body = procedure_ != nullptr ? procedure_->body : globals_.program.module;
  for (const Statement& statement : body.statements) {
    for_each_part(statement, [&](const Expr& part) {
      if (part.symbol != nullptr && part.suffix == 0 && to_upper(part.text) == name)
        expr.implied = part.implied;
    });
  }
  const auto is_known = [&] {
    return find_variable(expr, true) != nullptr || find_variable(expr, false) != nullptr;
  };
  for (const Type::Kind kind : {Type::Single, Type::Integer, Type::Long, Type::Double, Type::String}) {
    if (!is_known()) expr.implied = kind;
  }
}

void Scope::check_query(Expr& expr) {
  imply_types(expr);
  const bool is_bare_name = expr.form == Expr::Name && expr.args.empty();
  const bool is_scalar =
      !expr.has_parentheses && (find_variable(expr, false) != nullptr || find_constant(expr) != nullptr);
  if (is_bare_name && !is_scalar && find_variable(expr, true) != nullptr) return resolve_whole_array(expr);
  const bool is_result = is_bare_name && procedure_ != nullptr && find_procedure(expr, false) == procedure_;
  is_result ? check_target(expr) : check(expr);
}

Expr check_query(const Program& program, const Procedure* procedure, const std::string& text) {
  try {
    Cursor cursor = cursor_on(text);
    Expr expr = cursor.expression();
    if (!cursor.at_line_end()) cursor.fail("the end of the expression");
    refuse_functions_with_effects(expr);
    program.names->scope_of(procedure).check_query(expr);
    refuse_calls_with_effects(expr);
    return expr;
  } catch (const SourceError& error) {
    throw Refusal(error.message);
  }
}

ImmediateLine::ImmediateLine(const std::string& text) : expression(text) {
  Cursor cursor = cursor_on(text);
  const std::string line = visible(text);
  try {
    if (!cursor.accept("PRINT")) {
      const int start = (cursor.accept("LET"), cursor.peek().at.offset);
      cursor.variable();
      const int end = cursor.peek().at.offset;
      cursor.expect("=");
      variable = trim(line.substr(start, end - start));
    }
    expression = cursor.at_line_end() ? "" : line.substr(cursor.peek().at.offset);
  } catch (const SourceError&) {  // so it is an expression, or wrong
  }
}

}  // namespace retrace::language
