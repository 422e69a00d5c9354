#include "interpreter/shortcuts.hpp"

#include "interpreter/storage.hpp"

namespace retrace::interpreter {
namespace {

using qb::detail::absolute;
using qb::detail::Estimate;

RETRACE_INLINE std::int32_t whole_in(Slot slot, bool is_long) {
  return __builtin_expect(is_long, false) ? slot.as<qb::Long>().value() : slot.as<qb::Integer>().value();
}

RETRACE_INLINE double single_in(Slot slot) { return slot.as<qb::Single>().value(); }

}  // namespace

// Labels as values give each instruction a jump of its own, which a processor predicts far better than the
// one jump of a switch.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

[[gnu::flatten]] Shortcut::End Shortcut::run(Locals locals) const {
  // clang-format off
  static const void* const labels[] = {
    &&add, &&subtract, &&multiply, &&divide, &&modulo, &&bit_and, &&bit_or, &&bit_xor, &&compare, &&to_single,
    &&find_parameter, &&find_in_line, &&find_in_table,
    &&load, &&plus, &&minus, &&times, &&over,
    &&load_product, &&plus_product, &&minus_product,
    &&save, &&plus_saved, &&times_saved,
    &&compare_real, &&round,
    &&store_whole, &&store_single, &&copy_single, &&test};
  // clang-format on

  detail::Meter& meter = detail::meter;
  if (meter.pending != 0) return {this, gave_up};
  *locals_base = reinterpret_cast<std::uintptr_t>(locals);
  const Shortcut* statement = this;
  const Instruction* now = instructions.data();
  double value = 0, scale = 0;

  const auto left = [&] { return whole_in(now->left, now->is_left_long); };
  const auto right = [&] { return whole_in(now->right, now->is_right_long); };
  const auto single = [&] { return Estimate::of_single(single_in(now->left)); };
  const auto product = [&] { return Estimate::of_single(single_in(now->left) * single_in(now->right)); };
  const auto estimate = [&] {
    return Estimate{value, scale, now->shape.roundings, now->shape.digits, now->shape.is_nearest};
  };
  const auto take = [&](Estimate result) { value = result.value, scale = result.scale; };
  const auto saved = [&] { return Estimate{now->left.as<double>(), now->right.as<double>(), 2}; };
  const auto accumulated = [&] { return Estimate{value, scale, 2}; };
  const auto give = [&](auto result) { at<decltype(result)>(now->result) = result; };
  const auto fits = [&](std::int64_t result) {
    return now->is_result_long ? result == static_cast<std::int32_t>(result)
                               : qb::detail::fits_integer(result);
  };
  const auto gives_whole = [&](std::int64_t result) {
    return give(static_cast<std::int32_t>(result)), fits(result);
  };
  const auto gives_address = [&](void* found) {
    return give(reinterpret_cast<std::uintptr_t>(found)), found != nullptr;
  };
  const auto give_order = [&](auto a, auto b) { give(std::int32_t{now->outcomes[(a >= b) + (a > b)]}); };
  const auto pays = [&] {
    const std::int64_t rest = meter.left - statement->cycles * meter.cycle;
    if (rest <= 0) return false;
    return meter.left = rest, true;
  };

#define RETRACE_NEXT goto* labels[(++now)->code]
#define RETRACE_NEED(condition)  \
  if (!(condition)) [[unlikely]] \
    return { statement, gave_up }
#define RETRACE_EXIT(exit)                                        \
  if (statement->next[exit] == nullptr) return {statement, exit}; \
  statement = statement->next[exit];                              \
  now = statement->instructions.data();                           \
  goto* labels[now->code]

  goto* labels[now->code];
add:
  RETRACE_NEED(gives_whole(std::int64_t{left()} + right()));
  RETRACE_NEXT;
subtract:
  RETRACE_NEED(gives_whole(std::int64_t{left()} - right()));
  RETRACE_NEXT;
multiply:
  RETRACE_NEED(gives_whole(std::int64_t{left()} * right()));
  RETRACE_NEXT;
divide:
  RETRACE_NEED(right() > 0);
  give(left() / right());
  RETRACE_NEXT;
modulo:
  RETRACE_NEED(right() > 0);
  give(left() % right());
  RETRACE_NEXT;
bit_and:
  give(left() & right());
  RETRACE_NEXT;
bit_or:
  give(left() | right());
  RETRACE_NEXT;
bit_xor:
  give(left() ^ right());
  RETRACE_NEXT;
compare:
  give_order(left(), right());
  RETRACE_NEXT;
to_single:
  give(static_cast<float>(left()));
  RETRACE_NEXT;
find_parameter:
  gives_address(now->left.as<void*>());
  RETRACE_NEXT;
find_in_line:
  RETRACE_NEED(gives_address(now->array.as<Array>().find(left(), now->array.as<Array>().element().size)));
  RETRACE_NEXT;
find_in_table:
  RETRACE_NEED(
      gives_address(now->array.as<Array>().find(left(), right(), now->array.as<Array>().element().size)));
  RETRACE_NEXT;
load:
  take(single());
  RETRACE_NEXT;
plus:
  take(accumulated().plus(single()));
  RETRACE_NEXT;
minus:
  take(accumulated().plus(single().negated()));
  RETRACE_NEXT;
times:
  take(accumulated().times(single()));
  RETRACE_NEXT;
over:
  RETRACE_NEED(single().value != 0);
  take(accumulated().over_single(single().value));
  RETRACE_NEXT;
load_product:
  take(product());
  RETRACE_NEXT;
plus_product:
  take(accumulated().plus(product()));
  RETRACE_NEXT;
minus_product:
  take(accumulated().plus(product().negated()));
  RETRACE_NEXT;
save:
  now->left.as<double>() = value;
  now->right.as<double>() = scale;
  RETRACE_NEXT;
plus_saved:
  take(accumulated().plus(saved()));
  RETRACE_NEXT;
times_saved:
  take(accumulated().times(saved()));
  RETRACE_NEXT;
compare_real:
  RETRACE_NEED(estimate().decides_order(single()) && !__builtin_isunordered(value, single().value));
  give_order(value, single().value);
  RETRACE_NEXT;
round:
  RETRACE_NEED(estimate().decides_long());
  give(static_cast<std::int32_t>(estimate().nearest_whole()));
  RETRACE_NEXT;
store_whole:
  RETRACE_NEED(fits(left()) && pays());
  now->is_result_long ? now->right.as<qb::Long>().set(left())
                      : now->right.as<qb::Integer>().set(static_cast<std::int16_t>(left()));
  RETRACE_EXIT(0);
store_single:
  RETRACE_NEED(estimate().decides_single() && pays());
  now->right.as<qb::Single>().set(static_cast<float>(value));
  RETRACE_EXIT(0);
copy_single:
  RETRACE_NEED(pays());
  now->right.as<qb::Single>().set(now->left.as<qb::Single>().value());
  RETRACE_EXIT(0);
test:
  RETRACE_NEED(pays());
  if (left() != 0) {
    RETRACE_EXIT(0);
  }
  RETRACE_EXIT(1);

#undef RETRACE_NEXT
#undef RETRACE_NEED
#undef RETRACE_EXIT
}

#pragma GCC diagnostic pop

}  // namespace retrace::interpreter
