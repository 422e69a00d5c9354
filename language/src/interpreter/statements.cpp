#include "interpreter/statements.hpp"

#include "interpreter/builtins.hpp"
#include "interpreter/calls.hpp"
#include "interpreter/expressions.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {
namespace {

Action in_sequence(std::vector<Action> actions) {
  if (actions.size() <= 1) return actions.empty() ? Action() : std::move(actions[0]);
  return action([actions = std::move(actions)](Locals locals) {
    for (const Action& each : actions) each(locals);
  });
}

/// Copies field by field, as a port's struct does, so that both take the same time.
void assign_record(const Record& record, std::byte* to, std::byte* from) {
  for (const Symbol& field : record.fields) {
    const std::size_t offset = field.offset;
    if (field.type.record != nullptr) {
      assign_record(*field.type.record, to + offset, from + offset);
    } else if (const auto length = static_cast<std::size_t>(field.type.length); length > 0) {
      qb::detail::assign_fixed(&at<char>(to, offset), length, {&at<char>(from, offset), length});
    } else {
      with_number_type(field.type.kind, [&]<class T>(T) { at<T>(to, offset) = at<T>(from, offset); });
    }
  }
}

Action compile_record_assignment(const Context& context, const Expr& target, const Expr& source) {
  return action([to = Location(context, target), from = VariableClosure(context, source),
                 record = target.type.record](Locals locals) {
    const ResolvedVariable original = from(locals);
    auto* place = static_cast<std::byte*>(to(locals));
    assign_record(*record, place, static_cast<std::byte*>(original.location.require()));
  });
}

Action compile_text_assignment(const Context& context, const Expr& target, const Expr& source) {
  return action([to = Location(context, target), from = compile_text(context, source),
                 element = element_of(target.type)](Locals locals) {
    TextValue value = from(locals);
    const qb::VariableRef variable(to(locals), element.size, element.type);
    if (variable.string() == nullptr || value.elsewhere != nullptr) return assign_text(variable, value);
    *variable.string() = std::move(value.own);
  });
}

Action compile_assignment(const Context& context, const Expr& target, const Expr& source) {
  if (target.type.kind == Type::User) return compile_record_assignment(context, target, source);
  if (target.type.kind == Type::String) return compile_text_assignment(context, target, source);
  Compiled value =
      target.root().form == Expr::Element ? compile_fitting(context, source) : compile(context, source);
  return with_number_type(target.type.kind, [&]<class T>(T) {
    if (is_copy_of<T>(value, source)) {
      return action([to = Location(context, target), from = std::get<Real>(std::move(value))](Locals locals) {
        const T copy = unchecked_variable<T>(from.uncharged(locals).value);
        at<T>(to(locals)) = copy;
      });
    }
    return action([to = Location(context, target), from = as_operand_of<T>(std::move(value))](Locals locals) {
      const auto result = from(locals);
      at<T>(to(locals)) = result;
    });
  });
}

Action compile_dimension(const Context& context, const Expr& array, bool again) {
  struct Dimension {
    std::optional<NumberClosure> lower;
    NumberClosure upper;
  };
  std::vector<Dimension> dimensions;
  for (const Expr& bound : array.args) {
    const bool is_range = bound.form == Expr::Range;
    dimensions.push_back({{}, {context, is_range ? bound.args[1] : bound}});
    if (is_range) dimensions.back().lower.emplace(context, bound.args[0]);
  }
  return action([where = Location(context, *array.symbol), dimensions = std::move(dimensions),
                 base = context.image.program.option_base, again](Locals locals) {
    std::vector<qb::Bounds> bounds;
    for (const auto& [lower, upper] : dimensions) {
      const qb::Number first = lower ? lower->uncharged(locals) : base;
      bounds.emplace_back(first, upper.uncharged(locals));
    }
    const auto make = again ? &Array::redim : &Array::dim;
    (at<Array>(where(locals)).*make)(bounds.data(), static_cast<int>(bounds.size()));
  });
}

Action compile_dimensions(const Context& context, const Statement& statement) {
  std::vector<Action> actions;
  for (const Declarator& each : statement.names) {
    if (each.name.args.empty() || !each.name.symbol->dynamic) continue;
    actions.push_back(compile_dimension(context, each.name, statement.kind == Statement::Redim));
  }
  return in_sequence(std::move(actions));
}

Action compile_swap_with_copy(const Context& context, const Expr& first, const Expr& second) {
  const Type type{first.type.kind, 0, first.type.record};
  return action([a = VariableClosure(context, first), b = VariableClosure(context, second),
                 element = element_of(type), copy = context.routine.locals.add(type)](Locals locals) {
    const ResolvedVariable original = a(locals);
    copy_in(original, locals + copy);
    swap_variables({locals + copy, element.size, element.type}, b(locals));
    copy_back(locals + copy, original);
  });
}

Action compile_builtin_statement(const Context& context, const Statement& statement) {
  if (!statement.args.empty() && statement.args[0].passing == Expr::Passing::copy_back)
    return compile_swap_with_copy(context, statement.args[0], statement.args[1]);
  const auto once = [&](std::span<const Expr> args) {
    return std::get<Action>(compile_builtin(context, *statement.builtin, args));
  };
  if (!statement.is(Builtin::Trait::for_each_argument)) return once(statement.args);
  std::vector<Action> actions;
  actions.reserve(statement.args.size());
  for (const Expr& arg : statement.args) actions.push_back(once({&arg, 1}));
  return in_sequence(std::move(actions));
}

Action compile_restore(const Statement& statement) {
  if (statement.targets.empty()) return action([](Locals) { qb::RESTORE(); });
  return action([label = statement.targets[0].label->name.c_str()](Locals) { qb::RESTORE(label); });
}

}  // namespace

Action compile_simple(const Context& context, const Statement& statement) {
  switch (statement.kind) {
    case Statement::Dim:
    case Statement::Redim: return compile_dimensions(context, statement);
    case Statement::Assign: return compile_assignment(context, statement.args[0], statement.args[1]);
    case Statement::Call: return std::get<Action>(compile_call(context, statement.args[0]));
    case Statement::Builtin: return compile_builtin_statement(context, statement);
    case Statement::Restore: return compile_restore(statement);
    case Statement::Print:
    case Statement::Lprint: return compile_print(context, statement);
    case Statement::Write: return compile_write(context, statement);
    case Statement::Input:
    case Statement::LineInput: return compile_input(context, statement);
    case Statement::InputFile: return compile_input_file(context, statement);
    case Statement::Field: return compile_field(context, statement);
    default: return {};
  }
}

}  // namespace retrace::interpreter
