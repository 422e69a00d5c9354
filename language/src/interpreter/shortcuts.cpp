#include "interpreter/shortcuts.hpp"

#include <cstring>

#include "interpreter/storage.hpp"

namespace retrace::interpreter {
namespace {

using qb::detail::Estimate;

template <class T>
T value_in(Slot slot) {
  T value{};
  std::memcpy(&value, slot.address(), sizeof value);
  return value;
}

void put_at(void* address, auto value) { std::memcpy(address, &value, sizeof value); }

std::int32_t whole_in(Slot slot, bool is_long) {
  return __builtin_expect(is_long, false) ? value_in<std::int32_t>(slot) : value_in<std::int16_t>(slot);
}

/// The state of a run of shortcuts. A function that gives false has given up.
struct Calculator {
  const Shortcut* statement;
  const Instruction* now = statement->instructions.data();
  double value = 0, scale = 0;

  std::int32_t left() const { return whole_in(now->left, now->is_left_long); }
  std::int32_t right() const { return whole_in(now->right, now->is_right_long); }
  Estimate single() const { return Estimate::of_single(value_in<float>(now->left)); }
  Estimate product() const { return single().times(Estimate::of_single(value_in<float>(now->right))); }
  Estimate saved() const { return {value_in<double>(now->left), value_in<double>(now->right), 2}; }
  const Array& array() const { return at<Array>(now->array.address()); }

  /// Two roundings give a scale that holds for any number of them. Only a decision needs the true number.
  Estimate accumulator() const { return {value, scale, 2}; }
  Estimate to_decide() const { return {value, scale, now->roundings, Estimate::inexact, now->is_nearest}; }
  void accumulate(Estimate result) { value = result.value, scale = result.scale; }

  bool fits(std::int64_t whole) const {
    return now->is_result_long ? whole == static_cast<std::int32_t>(whole) : qb::detail::fits_integer(whole);
  }
  void give(auto result) const { put_at(now->result, result); }
  /// The bits for below, the same and above are 0, 1 and 2.
  void give_order(auto a, auto b) const { give(std::int32_t{-(now->outcomes >> ((a >= b) + (a > b)) & 1)}); }
  bool gives_fitting(std::int64_t whole) const {
    const bool is_fitting = fits(whole);
    give(static_cast<std::int32_t>(whole));
    return is_fitting;
  }
  bool gives_address(void* found) const {
    *now->result = reinterpret_cast<std::uintptr_t>(found);
    return found != nullptr;
  }

  bool pays() const {
    detail::Meter& meter = detail::meter;
    const std::int64_t rest = meter.left - statement->cycles * meter.cycle;
    if (rest > 0) meter.left = rest;
    return rest > 0;
  }
  bool goes_on(int exit) {
    if (statement->next[exit] == nullptr) return false;
    statement = statement->next[exit];
    now = statement->instructions.data();
    return true;
  }
};

}  // namespace

// Labels as values give each instruction a jump of its own, which a processor predicts far better than the
// one jump of a switch.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
// clang-format off
#define RETRACE_NEXT goto *labels[(++it.now)->code]  // NOLINT(bugprone-macro-parentheses): a statement
#define RETRACE_NEED(condition) if (!(condition)) [[unlikely]] return {it.statement, gave_up}
#define RETRACE_EXIT(exit) if (it.goes_on(exit)) goto *labels[it.now->code]; return {it.statement, exit}

[[gnu::flatten]] Shortcut::End Shortcut::run(Locals locals) const {
  static const void* const labels[] = {
    &&add, &&subtract, &&multiply, &&divide, &&modulo, &&bit_and, &&bit_or, &&bit_xor, &&compare, &&to_single,
    &&find_parameter, &&find_in_line, &&find_in_table,
    &&load, &&plus, &&minus, &&times, &&over,
    &&load_product, &&plus_product, &&minus_product,
    &&save, &&plus_saved, &&times_saved,
    &&compare_real, &&round,
    &&store_whole, &&store_single, &&copy_single, &&test};
  static_assert(sizeof labels / sizeof *labels == Instruction::test + 1);

  Calculator it{this};
  RETRACE_NEED(detail::meter.pending == 0);
  *locals_base = reinterpret_cast<std::uintptr_t>(locals);
  goto *labels[it.now->code];

add:       RETRACE_NEED(it.gives_fitting(std::int64_t{it.left()} + it.right())); RETRACE_NEXT;
subtract:  RETRACE_NEED(it.gives_fitting(std::int64_t{it.left()} - it.right())); RETRACE_NEXT;
multiply:  RETRACE_NEED(it.gives_fitting(std::int64_t{it.left()} * it.right())); RETRACE_NEXT;
divide:    RETRACE_NEED(it.right() > 0); it.give(it.left() / it.right()); RETRACE_NEXT;
modulo:    RETRACE_NEED(it.right() > 0); it.give(it.left() % it.right()); RETRACE_NEXT;
bit_and:   it.give(it.left() & it.right()); RETRACE_NEXT;
bit_or:    it.give(it.left() | it.right()); RETRACE_NEXT;
bit_xor:   it.give(it.left() ^ it.right()); RETRACE_NEXT;
compare:   it.give_order(it.left(), it.right()); RETRACE_NEXT;
to_single: it.give(static_cast<float>(it.left())); RETRACE_NEXT;

find_parameter:
  it.gives_address(value_in<void*>(it.now->left));
  RETRACE_NEXT;
find_in_line:
  RETRACE_NEED(it.gives_address(it.array().find(it.left(), it.array().element().size)));
  RETRACE_NEXT;
find_in_table:
  RETRACE_NEED(it.gives_address(it.array().find(it.left(), it.right(), it.array().element().size)));
  RETRACE_NEXT;

load:          it.accumulate(it.single()); RETRACE_NEXT;
plus:          it.accumulate(it.accumulator().plus(it.single())); RETRACE_NEXT;
minus:         it.accumulate(it.accumulator().plus(it.single().negated())); RETRACE_NEXT;
times:         it.accumulate(it.accumulator().times(it.single())); RETRACE_NEXT;
load_product:  it.accumulate(it.product()); RETRACE_NEXT;
plus_product:  it.accumulate(it.accumulator().plus(it.product())); RETRACE_NEXT;
minus_product: it.accumulate(it.accumulator().plus(it.product().negated())); RETRACE_NEXT;
plus_saved:    it.accumulate(it.accumulator().plus(it.saved())); RETRACE_NEXT;
times_saved:   it.accumulate(it.accumulator().times(it.saved())); RETRACE_NEXT;
over:
  RETRACE_NEED(it.single().value != 0);
  it.accumulate(it.accumulator().over_single(it.single().value));
  RETRACE_NEXT;
save:
  put_at(it.now->left.address(), it.value);
  put_at(it.now->right.address(), it.scale);
  RETRACE_NEXT;

compare_real:
  RETRACE_NEED(it.to_decide().decides_order(it.single()) && !__builtin_isunordered(it.value, it.single().value));
  it.give_order(it.value, it.single().value);
  RETRACE_NEXT;
round:
  RETRACE_NEED(it.to_decide().decides_long());
  it.give(static_cast<std::int32_t>(it.accumulator().nearest_whole()));
  RETRACE_NEXT;

store_whole:
  RETRACE_NEED(it.fits(it.left()) && it.pays());
  it.now->is_result_long ? put_at(it.now->right.address(), it.left())
                         : put_at(it.now->right.address(), static_cast<std::int16_t>(it.left()));
  RETRACE_EXIT(0);
store_single:
  RETRACE_NEED(it.to_decide().decides_single() && it.pays());
  put_at(it.now->right.address(), static_cast<float>(it.value));
  RETRACE_EXIT(0);
copy_single:
  RETRACE_NEED(it.pays());
  put_at(it.now->right.address(), value_in<float>(it.now->left));
  RETRACE_EXIT(0);
test:
  RETRACE_NEED(it.pays());
  if (it.left() != 0) { RETRACE_EXIT(0); }
  RETRACE_EXIT(1);
}

#undef RETRACE_NEXT
#undef RETRACE_NEED
#undef RETRACE_EXIT
// clang-format on
#pragma GCC diagnostic pop

}  // namespace retrace::interpreter
