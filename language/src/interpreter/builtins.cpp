#include "interpreter/builtins.hpp"

#include <tuple>

#include "interpreter/arguments.hpp"

namespace retrace::interpreter {
namespace {

/// The API, and those of its templates that must also take a variable whose type is known only at run time.
namespace api {

using namespace qb;
using qb::LEN, qb::LSET;

void READ(VariableRef variable) { qb::detail::read_data(variable); }
void ERASE(qb::detail::AnyArray& array) { array.erase(); }
Long LEN(VariableRef variable) { return static_cast<std::int32_t>(variable.bytes().size); }
void LSET(VariableRef to, VariableRef from) {
  qb::detail::copy_record(to.bytes(), from.address(), from.bytes().size);
}

void SWAP(VariableRef a, VariableRef b) { swap_variables(a, b); }

}  // namespace api

const Expr& argument_in_order(const Builtin& row, std::span<const Expr> args, std::size_t turn) {
  static const Expr omitted;
  const std::size_t index = row.evaluation_index(turn, row.count);
  return index < args.size() ? args[index] : omitted;
}

/// Rows whose arguments are of the same kinds share this code. The arguments are listed in the order of
/// evaluation.
template <class Result, class... Arguments, std::size_t... turn>
Compiled bind(const Context& context, const Builtin& row, [[maybe_unused]] std::span<const Expr> args,
              Type::Kind kind, Result (*function)(typename Arguments::Parameter...),
              std::index_sequence<turn...> /*turns*/) {
  std::tuple<Arguments...> arguments{Arguments(context, argument_in_order(row, args, turn))...};
  auto call = [function, arguments = std::move(arguments)](Locals locals) {
    const auto work_out = [&](const Arguments&... each) {
      // Braces make C++ evaluate the arguments from left to right. References spare copying them.
      return std::apply(function, std::tuple<std::invoke_result_t<Arguments, Locals>&&...>{each(locals)...});
    };
    return std::apply(work_out, arguments);
  };
  return compiled(std::move(call), kind);
}

template <Builtin::Id id, class Function, class Operand>
struct Binding {
  static constexpr const Builtin& row = builtins[static_cast<int>(id)];

  template <std::size_t turn>
  static constexpr Parameter parameter = row.parameters[row.evaluation_index(turn, row.count)];
  template <std::size_t turn>
  using ArgumentIn =
      typename decltype(argument_class<parameter<turn>.argument, parameter<turn>.optional, Operand>())::type;

  template <std::size_t... turn>
  static auto call(typename ArgumentIn<turn>::Parameter... values) {
    if constexpr (row.trait == Builtin::Trait::assigns) {
      return Function()(std::get<(turn + row.count - 1) % row.count>(std::tie(values...))...);
    } else {
      return Function()(values...);
    }
  }

  template <std::size_t... turn>
  static Compiled compile(const Context& context, std::span<const Expr> args, Type::Kind kind,
                          std::index_sequence<turn...> turns) {
    using Result = std::invoke_result_t<decltype(&call<turn...>), typename ArgumentIn<turn>::Parameter...>;
    return bind<Result, ArgumentIn<turn>...>(context, row, args, kind, &call<turn...>, turns);
  }
};

template <Builtin::Id id, class Function>
Compiled compile_row(const Context& context, std::span<const Expr> args, Type::Kind kind,
                     Function /*function*/) {
  constexpr Builtin row = builtins[static_cast<int>(id)];
  constexpr auto turns = std::make_index_sequence<row.count>();
  if constexpr (row.parameters[0].argument == Argument::operand) {
    if (args[0].type.is_whole())
      return Binding<id, Function, WholeArgument>::compile(context, args, kind, turns);
  }
  return Binding<id, Function, RealArgument>::compile(context, args, kind, turns);
}

}  // namespace

Compiled compile_builtin(const Context& context, const Builtin& row, std::span<const Expr> args,
                         Type::Kind result) {
  switch (row.id) {
#define RETRACE_STATEMENT(id, function, ...)                   \
  case Builtin::Id::id:                                        \
    return compile_row<Builtin::Id::id>(context, args, result, \
                                        [](auto&... values) { return api::function(values...); });
#define RETRACE_FUNCTION RETRACE_STATEMENT
#include <retrace/language/builtins.def>
  }
  return {};
}

}  // namespace retrace::interpreter
