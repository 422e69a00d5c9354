#include "interpreter/blocks.hpp"

#include <algorithm>

#include "interpreter/expressions.hpp"
#include "interpreter/operators.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {
namespace {

template <class Selector, class Compile>
Closure<bool, const Selector&> compile_test(const Expr& test, Compile compile_value) {
  using namespace qb::detail;
  if (test.form == Expr::Range) {
    return [from = compile_value(test.args[0]), to = compile_value(test.args[1])](Locals locals,
                                                                                  const Selector& selector) {
      const auto first = from(locals);
      return holds(selector, qb::TO(first, to(locals)));
    };
  }
  const int outcomes = outcomes_of(test.form == Expr::Is ? test.op : Operator::equal);
  return [value = compile_value(test.form == Expr::Is ? test.args[0] : test), outcomes](
             Locals locals, const Selector& selector) {
    return holds(selector, Relation<decltype(value(locals))>{outcomes, value(locals)});
  };
}

template <class Selector, class Compile>
Action compile_tests(const Statement& branch, Closure<void*> selector, Compile compile_value) {
  std::vector<std::vector<Closure<bool, const Selector&>>> groups;
  for (const Expr& tests : branch.args) {
    groups.emplace_back();
    for (const Expr& test : tests.args) groups.back().push_back(compile_test<Selector>(test, compile_value));
  }
  return [selector = std::move(selector), groups = std::move(groups)](Locals locals) {
    const auto holds = [&](const auto& test) { return test(locals, at<Selector>(selector(locals))); };
    for (const auto& tests : groups) {
      const bool found = std::any_of(tests.begin(), tests.end(), holds);
      qb::detail::case_tested();
      if (found) return 0;
    }
    return 1;
  };
}

}  // namespace

std::size_t add_block_state(const Context& context, const Statement& opener) {
  StorageLayout& locals = context.routine.locals;
  if (opener.kind == Statement::For) return locals.add<qb::ForLoop<qb::Double>>();  // the largest
  return opener.args[0].type.is_number() ? locals.add<qb::Selector>() : locals.add(Type{Type::String});
}

Action compile_for(const Context& context, const Statement& loop, std::size_t state) {
  return with_number_type(loop.args[0].type.kind, [&]<class T>(T) -> Action {
    const auto part = [&](std::size_t i) { return as_operand_of<T>(compile_fitting(context, loop.args[i])); };
    return [counter = Location(context, loop.args[0]), from = part(1), to = part(2),
            step = loop.args.size() > 3 ? std::optional(part(3)) : std::nullopt, state](Locals locals) {
      auto& limits = at<qb::ForLoop<T>>(locals, state);
      const auto first = from(locals), last = to(locals);
      T& variable = at<T>(counter(locals));
      return (step ? limits.start(variable, first, last, (*step)(locals))
                   : limits.start(variable, first, last))
                 ? 0
                 : 1;
    };
  });
}

Action compile_next(const Context& context, const Statement& loop, std::size_t state) {
  return with_number_type(loop.args[0].type.kind, [&]<class T>(T) -> Action {
    return [counter = Location(context, loop.args[0]), state](Locals locals) {
      return at<qb::ForLoop<T>>(locals, state).next(at<T>(counter(locals))) ? 0 : 1;
    };
  });
}

Action compile_select(const Context& context, const Statement& select, std::size_t state) {
  const Expr& value = select.args[0];
  if (value.is_string_variable()) return {};
  if (value.type.kind == Type::String) {
    return action([text = compile_text(context, value), state](Locals locals) {
      qb::String(qb::Text(text(locals))).swap(at<qb::String>(locals, state));
    });
  }
  return action([number = NumberClosure(context, value), state](Locals locals) {
    at<qb::Selector>(locals, state) = {number.uncharged(locals), number.real_load()};
  });
}

Action compile_case(const Context& context, const Statement& select, const Statement& branch,
                    std::size_t state) {
  const Expr& value = select.args[0];
  Closure<void*> selector = [state](Locals locals) { return locals + state; };
  if (value.is_string_variable()) selector = Location(context, value.ungrouped());
  if (value.type.is_number())
    return compile_tests<qb::Selector>(branch, std::move(selector),
                                       [&](const Expr& each) { return NumberClosure(context, each); });
  return compile_tests<qb::String>(branch, std::move(selector),
                                   [&](const Expr& each) { return compile_text(context, each); });
}

}  // namespace retrace::interpreter
