// A quicker way through assignments and tests that are plain arithmetic, which is most of a busy loop.
//
// Such a statement always costs the same, and changes nothing until its end. So it is also compiled to a few
// instructions that work in ints and doubles. They give up if they are unsure of the result, see an error
// coming, or would use up the meter's budget. The statement's action then does it the general way.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "interpreter/code.hpp"

namespace retrace::interpreter {

/// Room for a constant, a result or an address. A whole number is kept as a LONG; if it fits an INTEGER, its
/// first two bytes are that.
using Register = std::uint64_t;

/// Where an operand lies. The base holds 0 for a fixed address; else it holds the address of the running
/// call's locals, or one that an earlier instruction has found.
struct Slot {
  const Register* base = nullptr;
  std::uintptr_t offset = 0;

  RETRACE_INLINE void* address() const {
    const std::uintptr_t sum = static_cast<std::uintptr_t>(*base) + offset;
    return reinterpret_cast<void*>(sum);  // NOLINT(performance-no-int-to-ptr)
  }
};

/// Whole numbers go from slot to register. A real result is built up from SINGLEs in the accumulator, which
/// is an Estimate.
struct Instruction {
  // clang-format off
  enum Code : std::uint8_t {
    // result = left op right
    add, subtract, multiply, divide, modulo, bit_and, bit_or, bit_xor, compare, to_single,
    // result = the address in left, or that of the array's element (left) or (left, right)
    find_parameter, find_in_line, find_in_table,
    // accumulator op= left
    load, plus, minus, times, over,
    // accumulator op= left * right
    load_product, plus_product, minus_product,
    // An accumulator that is put aside has its value in left and its scale in right.
    save, plus_saved, times_saved,
    // result = how the accumulator compares with left, or the whole number nearest to it
    compare_real, round,
    // These end a statement. Right is the variable that takes left, or the accumulator.
    store_whole, store_single, copy_single, test,
  };
  // clang-format on

  Code code;
  bool is_left_long = false, is_right_long = false, is_result_long = false;
  std::uint8_t outcomes = 0;  // for which a comparison is true; see outcomes_of
  bool is_nearest = false;    // these two are the accumulator's, whatever the values
  float roundings = 0;
  Slot left{}, right{}, array{};
  Register* result = nullptr;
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
  Register* locals_base = nullptr;
  const Step* step = nullptr;
  std::array<const Shortcut*, 2> next{};  // by exit
};

}  // namespace retrace::interpreter
