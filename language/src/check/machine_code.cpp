// The procedures that a program may call without having them: ABSOLUTE, those of QB.BI, and those of a
// compiled library, which can only fail.
#include <fmt/format.h>

#include <algorithm>
#include <retrace/basic/error.hpp>
#include <retrace/language/words.hpp>
#include <utility>

#include "check/constants.hpp"
#include "check/scope.hpp"
#include "parse/cursor.hpp"

namespace retrace::language {
namespace {

using Prefix = Expr::Prefix;

const Builtin* interrupt_row(const std::string& name) {
  constexpr std::string_view names[] = {"INTERRUPT", "INTERRUPTX", "INT86OLD",
                                        "INT86XOLD"};  // as in the table
  const auto* found = std::ranges::find(names, name);
  return found == std::end(names) ? nullptr : &statements_named("CALL")[found - names];
}

/// BYVAL VARSEG(variable) or BYVAL VARPTR(variable).
Expr half_of_address(const char* function, const Expr& variable) {
  Expr half = make_expr(Expr::Builtin, variable.at, Operator::none, variable);
  half.text = function;
  half.prefix = Prefix::byval;
  return half;
}

}  // namespace

bool Scope::check_library_call(Statement& statement) {
  Expr& call = statement.args[0];
  const std::string name = to_upper(call.text);
  if (name == "ABSOLUTE") return check_absolute(call), true;
  const Builtin* row = interrupt_row(name);
  if (row == nullptr) {
    const auto excuse = excuse_for(call, "SUB");
    if (!excuse) return false;
    statement.args = {{Expr::Number, call.at, std::to_string(qb::error::subprogram_not_defined)}, *excuse};
    statement.kind = Statement::Builtin;
    statement.builtin = &check_arguments(statement.args, {statements_named(refusal_keyword).data()});
    return true;
  }
  if (call.args.size() != row->count) {
    throw SourceError{call.at, fmt::format("Argument-count mismatch: {} takes {}, not {}", name, row->count,
                                           call.args.size())};
  }
  statement.args = std::exchange(call.args, {});
  statement.kind = Statement::Builtin;
  statement.builtin = &check_arguments(statement.args, {row});
  return true;
}

bool Scope::check_library_function(Expr& call) {
  const auto excuse = excuse_for(call, "FUNCTION");
  if (!excuse) return false;
  const bool gives_text =
      implied_type(globals_.only_declared.at(to_upper(call.text))->names[0].name).kind == Type::String;
  call = {Expr::Builtin, call.at, gives_text ? "(missing$)" : "(missing)", {*excuse}};
  check_builtin(call);
  return true;
}

/// If the name is only DECLAREd, as a SUB or a FUNCTION, this gives the words for its error.
std::optional<Expr> Scope::excuse_for(const Expr& call, std::string_view kind) {
  const auto declared = globals_.only_declared.find(to_upper(call.text));
  if (declared == globals_.only_declared.end() || declared->second->text != kind) return std::nullopt;
  const Expr& name = declared->second->names[0].name;
  if (std::ranges::count(globals_.library_routines, &name) == 0) globals_.library_routines.push_back(&name);
  return Expr{Expr::String, call.at,
              fmt::format("{} is in a compiled library or another module, which Retrace cannot load",
                          spelling(name))};
}

void Scope::check_absolute(Expr& call) {
  if (call.args.empty())
    throw SourceError{call.at, "Argument-count mismatch: ABSOLUTE takes the code's offset last"};
  Procedure& callee = globals_.program.machine_code.emplace_back();
  callee.is_machine_code = true;
  const auto pass = [&](Expr argument, const Type& type) {
    Symbol& parameter = callee.body.symbols.emplace_back(Symbol{"", type, Symbol::Parameter});
    parameter.owner = &callee;
    parameter.is_array = argument.form == Expr::WholeArray;
    callee.parameters.push_back(&parameter);
    call.args.push_back(std::move(argument));
  };

  // QB.BI declares ABSOLUTE with the offset alone, so that declaration does not apply to a longer list of
  // arguments.
  Statement* declaration = globals_.declared_absolute;
  const bool is_declared = declaration != nullptr && declaration->names.size() == call.args.size() + 1;
  std::vector<Expr> given = std::exchange(call.args, {});
  for (std::size_t i = 0; i + 1 < given.size(); ++i) {
    Declarator* declared = is_declared ? &declaration->names[i + 1] : nullptr;
    if (given[i].prefix == Prefix::none && is_declared) given[i].prefix = declared->name.prefix;
    if (given[i].prefix != Prefix::seg) {
      const Type type = check_passed(given[i], declared);
      pass(std::move(given[i]), type);
      continue;
    }
    for (const char* function : {"VARSEG", "VARPTR"}) {
      Expr half = half_of_address(function, given[i]);
      const Type type = check_passed(half, nullptr);
      pass(std::move(half), type);
    }
  }
  Expr& offset = given.back();
  check(offset, Argument::number);
  offset.passing = Expr::Passing::value;
  offset.prefix = Prefix::none;
  convert(offset, Type::Long);
  pass(std::move(offset), {Type::Long});
  call.form = Expr::Call;
  call.procedure = &callee;
}

/// Checks an argument of CALL ABSOLUTE, and returns the type that the machine code sees.
Type Scope::check_passed(Expr& argument, Declarator* declared) {
  const Prefix prefix = argument.prefix;
  if (prefix == Prefix::none && is_whole_array(argument)) {
    resolve_whole_array(argument);
    argument.passing = Expr::Passing::reference;
    argument.symbol->addressed = true;
    return argument.type;
  }
  check(argument);
  argument.prefix = prefix;
  if (prefix == Prefix::byval && !argument.type.is_number())
    throw SourceError{argument.at, "BYVAL allowed only with numeric arguments"};
  Type type{argument.type.kind, 0, argument.type.record};
  if (prefix == Prefix::none && argument.is_lvalue()) {
    argument.passing = is_passed_as_copy(argument) ? Expr::Passing::copy_back : Expr::Passing::reference;
    Symbol& variable = *argument.root().symbol;
    variable.addressed |= argument.passing == Expr::Passing::reference && variable.outlives_calls();
    return type;
  }
  argument.passing = Expr::Passing::value;
  if (declared == nullptr || declared->as_type == "ANY") return type;
  const Type wanted = declared_type(*declared);
  if (!wanted.is_number() || !type.is_number()) return type;
  convert(argument, wanted.kind);
  return wanted;
}

}  // namespace retrace::language
