// A quicker way through assignments and tests that are plain arithmetic, which is most of a busy loop.
//
// Such a statement always costs the same, and changes nothing until its end. So it is also compiled to a few
// instructions that work in ints and doubles. They give up if they are unsure of the result, see an error
// coming, or would use up the meter's budget. The statement's action then does it the general way.
#pragma once

#include "interpreter/code.hpp"

namespace retrace::interpreter {

/// Where a number lies. The base is 0 for what has a fixed address; else it is the address of the running
/// call's locals, or one that an earlier instruction has found.
struct Slot {
  const std::uintptr_t* base = nullptr;
  std::uintptr_t offset = 0;

  template <class T>
  RETRACE_INLINE T& as() const {
    return *reinterpret_cast<T*>(*base + offset);  // NOLINT(performance-no-int-to-ptr)
  }
};

/// Whole numbers go from slot to slot. A real result is built up in the accumulator, from SINGLEs.
struct Instruction {
  // clang-format off
  enum Code : std::uint8_t {
    // result = left op right
    add, subtract, multiply, divide, modulo, bit_and, bit_or, bit_xor, compare, to_single,
    // result = an address; `array` has the subscripts left and right
    find_parameter, find_in_line, find_in_table,
    // accumulator op= left
    load, plus, minus, times, over,
    // accumulator op= left * right
    load_product, plus_product, minus_product,
    // An accumulator that is put aside has its value in left and its scale in right.
    save, plus_saved, times_saved,
    // result = a whole number from the accumulator
    compare_real, round,
    // These end a statement.
    store_whole, store_single, copy_single, test,
  };
  // clang-format on

  Code code;
  Slot left{}, right{};
  bool is_left_long = false, is_right_long = false, is_result_long = false;
  void* result = nullptr;
  Slot array{};
  std::array<std::int8_t, 3> outcomes{};  // of a comparison, if left is below, the same or above
  qb::detail::Estimate shape{};           // of the accumulator, whatever the values
};

struct Step;

struct Shortcut {
  /// The last statement that was tried, and the exit that it takes.
  struct End {
    const Shortcut* last;
    int exit;
  };
  static constexpr int gave_up = -1;

  /// Goes on through the shortcuts that follow, for as long as it can.
  End run(Locals locals) const;

  std::vector<Instruction> instructions;
  std::int64_t cycles = 0;
  std::uintptr_t* locals_base = nullptr;
  const Step* step = nullptr;
  std::array<const Shortcut*, 2> next{};  // by exit
};

}  // namespace retrace::interpreter
