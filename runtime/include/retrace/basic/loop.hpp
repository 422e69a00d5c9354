// FOR ... NEXT.
#pragma once

#include <retrace/basic/arithmetic.hpp>

/// FOR i = a TO b STEP s ... NEXT  is  FOR(i, a, b, s) { ... }. EXIT FOR is `break`.
#define FOR(variable, ...) RETRACE_FOR(RETRACE_JOIN(qb_loop_, __COUNTER__), variable, __VA_ARGS__)

// The braces make C++ evaluate the arguments from left to right.
#define RETRACE_FOR(loop, variable, ...) \
  for (::qb::ForLoop loop{variable, __VA_ARGS__}; loop.running(); loop.next(variable))
#define RETRACE_JOIN(a, b) RETRACE_JOIN_EXPANDED(a, b)
#define RETRACE_JOIN_EXPANDED(a, b) a##b

namespace qb {

/// The limit and step of a FOR. For a loop that a GOTO enters, declare one and write the loop flat:
///
///   ForLoop<Integer> loop;
///   if (loop.start(i, 1, 10)) do { ... } while (loop.next(i));
template <class Variable>
class ForLoop {
  using Stored = decltype(Variable().value());
  static constexpr bool whole = std::is_integral_v<Stored>;
  using Sum = std::conditional_t<whole, WholeResult, RealResult>;

 public:
  ForLoop() = default;
  template <Numeric From, Numeric To, Numeric... Step>
  RETRACE_INLINE ForLoop(Variable& variable, From from, To to, Step... step) {
    start(variable, from, to, step...);
  }

  /// FOR. Tells whether the body is to run.
  template <Numeric From, Numeric To, Numeric... Step>
  RETRACE_INLINE bool start(Variable& variable, From from, To to, Step... step) {
    static_assert(sizeof...(Step) <= 1, "FOR takes a variable, a start, a limit and perhaps a step");
    [[maybe_unused]] const Variable first(from), limit(to),
        steps[] = {Variable(step)..., Variable(1)};  // any of them may overflow
    limit_ = limit.value();
    step_ = steps[0].value();
    constexpr int cycles = (whole ? detail::value_cost::for_whole : detail::value_cost::for_real) +
                           (detail::fetch_cost<To, whole> + ... + detail::fetch_cost<Step, whole>);
    if constexpr (whole) {
      return move_to(variable, detail::whole_operand(from), cycles);
    } else {
      return move_to(variable, detail::real_operand(from), cycles);
    }
  }

  /// NEXT. Tells whether the body is to run again.
  RETRACE_INLINE bool next(Variable& variable) {
    namespace cost = detail::value_cost;
    if constexpr (whole) {
      const std::int32_t sum = detail::narrow_to_long(std::int64_t{variable.value()} + step_);
      return move_to(variable, {sum, true},
                     Variable::type == Type::Long ? cost::next_long : cost::next_integer);
    } else {
      const RealResult now = detail::result_of(variable), step = detail::result_of(step_);
      return move_to(variable, {now.value + step.value, true, now.estimate.plus(step.estimate)},
                     Variable::type == Type::Double ? cost::next_double : cost::next_single);
    }
  }

  bool running() const { return running_; }

 private:
  // The limit is compared with the value before the variable rounds it.
  RETRACE_INLINE bool move_to(Variable& variable, Sum sum, int cycles) {
    variable.set(detail::stored_as<Stored>(sum));
    const auto both = detail::in_order(sum, detail::result_of(limit_));
    const bool running = step_ < 0 ? both.left >= both.right : both.left <= both.right;
    retrace::statement(cycles);
    return running_ = running;
  }

  Stored limit_ = 0;
  Stored step_ = 0;
  bool running_ = false;
};

template <detail::PlainNumber Variable>
struct ForLoop<Variable> {
  static_assert(!sizeof(Variable),
                "FOR counts with an Integer, Long, Single or Double; an int has C++'s for");
  ForLoop(Variable&, ...);
  bool running();
  bool next(Variable&);
};

}  // namespace qb
