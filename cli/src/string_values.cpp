#include "string_values.hpp"

#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <retrace/language/words.hpp>

namespace retrace::cli {
namespace {

using language::Builtin;
using language::Expr;
using language::Statement;

// Beyond these limits, values are lost. The export then lists their files as left behind.
constexpr std::size_t most_patterns = 20'000, longest_pattern = 128;
constexpr int deepest_definition = 50;

Patterns only(char mark) { return {std::string(1, mark)}; }

Patterns joined(const Patterns& heads, const Patterns& tails) {
  Patterns wholes;
  std::size_t tried = 0;
  for (const std::string& head : heads) {
    for (const std::string& tail : tails) {
      if (++tried > most_patterns) return wholes;
      if (head.size() + tail.size() <= longest_pattern) wholes.insert(head + tail);
    }
  }
  return wholes;
}

/// LEFT$ and similar functions are mostly used to cut a number to size, or to take the extension off a name.
Patterns parts_of(const Patterns& wholes) {
  Patterns parts;
  for (const std::string& whole : wholes) {
    if (whole.find_first_not_of(std::string(" 0123456789") + any_digits) == whole.npos) {
      parts.emplace(1, any_digits);
    } else {
      parts.insert({whole, whole.substr(0, whole.find('.')), std::string(1, any_text)});
    }
  }
  return parts;
}

/// Whether the next statement can be reached only from this one, and no other code can change a variable in
/// between.
bool leads_straight_on(const language::Body& body, std::size_t index) {
  const Statement& statement = body.statements[index];
  if (statement.kind == Statement::Label) {
    return std::ranges::none_of(body.labels, [&](const language::Label& label) {
      return label.statement == static_cast<int>(index) && (label.jumped_to || label.is_entry());
    });
  }
  constexpr Statement::Kind straight[] = {Statement::Blank, Statement::Comment,   Statement::Assign,
                                          Statement::Print, Statement::Builtin,   Statement::If,
                                          Statement::Input, Statement::LineInput, Statement::InputFile};
  return std::ranges::count(straight, statement.kind) > 0 &&
         !any_part(statement, [](const Expr& part) { return part.form == Expr::Call; });
}

}  // namespace

StringValues::StringValues(const language::Program& program) {
  for_each_body(program, [this](const language::Body& body, const language::Procedure* /*owner*/) {
    for (std::size_t i = 0; i < body.statements.size(); ++i) note_definitions(body.statements[i], {&body, i});
  });
  for (const language::Symbol* variable : program.common)
    definitions_[variable].push_back({Definition::unknown, {}});
}

void StringValues::note_definitions(const Statement& statement, Place place) {
  for_each_part(statement, [&](const Expr& part) {
    if (part.form == Expr::Call) note_call(part, place);
  });
  if (statement.kind == Statement::Data) {
    for (const std::string_view item : language::split(statement.text, ',')) {
      std::string text = language::to_upper(language::trim(item));
      std::erase(text, '"');
      data_.insert(text);
    }
  }
  const auto& args = statement.args;
  const auto is = [&](Builtin::Id id) { return statement.builtin != nullptr && statement.builtin->id == id; };
  if (is(Builtin::Id::swap)) define(args[1], {Definition::assigned, place, &args[0]});
  if (statement.kind == Statement::Assign || is(Builtin::Id::swap) || is(Builtin::Id::lset) ||
      is(Builtin::Id::rset))
    return define(args[0], {Definition::assigned, place, &args[1]});
  for (const Expr& arg : args) {
    if (is_place(arg.wanted))
      define(arg, {is(Builtin::Id::read) ? Definition::read : Definition::unknown, place});
  }
}

void StringValues::note_call(const Expr& call, Place place) {
  for (std::size_t i = 0; i < call.args.size(); ++i) {
    const Expr& argument = call.args[i];
    const language::Symbol* const parameter = call.procedure->parameters[i];
    definitions_[parameter].push_back({Definition::argument, place, &argument});
    if (argument.passing != Expr::Passing::value)
      define(argument, {Definition::changed, place, nullptr, parameter});
  }
}

void StringValues::define(const Expr& variable, const Definition& definition) {
  if (variable.type.kind == language::Type::String) definitions_[variable.symbol].push_back(definition);
}

Patterns StringValues::of(const Expr& expr, Place place) {
  switch (expr.form) {
    case Expr::String: return {language::to_upper(expr.text)};
    case Expr::Constant: return {language::to_upper(code_page::to_utf8(expr.symbol->text))};
    case Expr::Group: return of(expr.args[0], place);
    case Expr::Binary: return joined(of(expr.args[0], place), of(expr.args[1], place));
    case Expr::Builtin: return of_builtin(expr, place);
    case Expr::Call: return of_variable(expr.procedure->result);
    case Expr::Variable:
      if (Definition* const definition = only_definition_at(expr.symbol, place)) return of(*definition);
      [[fallthrough]];
    default: return of_variable(expr.symbol);
  }
}

Patterns StringValues::of_builtin(const Expr& call, Place place) {
  switch (call.builtin->id) {
    case Builtin::Id::ucase:
    case Builtin::Id::lcase:
    case Builtin::Id::ltrim:
    case Builtin::Id::rtrim: return of(call.args[0], place);
    case Builtin::Id::left:
    case Builtin::Id::right:
    case Builtin::Id::mid: return parts_of(of(call.args[0], place));
    case Builtin::Id::str: return only(any_digits);
    case Builtin::Id::command: return {""};
    case Builtin::Id::chr: {
      const auto code = call.args[0].value;
      if (code == 0) return {""};  // the end of a name for DOS
      return only(code >= ' ' && code <= '~' ? language::to_upper(static_cast<char>(*code)) : any_text);
    }
    default: return only(any_text);
  }
}

Patterns StringValues::of_variable(const language::Symbol* variable, bool with_arguments) {
  Patterns values{""};
  for (Definition& definition : definitions_[variable]) {
    if ((with_arguments || definition.kind != Definition::argument) && values.size() < most_patterns)
      values.merge(of(definition));
  }
  return values;
}

Patterns StringValues::of(Definition& definition) {
  if (definition.kind == Definition::read) return data_;
  if (definition.values) return *definition.values;
  if (definition.kind == Definition::unknown || depth_ == deepest_definition) return only(any_text);
  definition.values = only(any_text);  // for a value that depends on itself
  ++depth_;
  Patterns values = definition.kind == Definition::changed ? of_variable(definition.parameter, false)
                                                           : of(*definition.expr, definition.place);
  --depth_;
  return *(definition.values = std::move(values));
}

// Old programs reuse one variable for many texts. So if an assignment just above is sure to be the last, only
// it counts.
StringValues::Definition* StringValues::only_definition_at(const language::Symbol* variable, Place place) {
  Definition* latest = nullptr;
  for (Definition& definition : definitions_[variable]) {
    if (definition.place.body == place.body && definition.place.statement < place.statement)
      latest = &definition;
  }
  if (latest == nullptr || latest->kind == Definition::argument || latest->kind == Definition::changed)
    return nullptr;
  for (std::size_t i = latest->place.statement + 1; i < place.statement; ++i) {
    if (!leads_straight_on(*place.body, i)) return nullptr;
  }
  return latest;
}

}  // namespace retrace::cli
