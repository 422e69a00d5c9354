// The active page as something to draw on.
#pragma once

#include <array>
#include <cstring>
#include <retrace/emu/machine.hpp>

#include "screen/costs.hpp"
#include "screen/geometry.hpp"
#include "screen/layouts.hpp"

namespace qb::detail {

/// Where the rows of a page lie in the card's memory.
class Surface {
 public:
  /// A copy of what a pixel loop needs. The compiler can keep it in registers, whereas a store to a cell
  /// might alias a member of Surface.
  struct Rows {
    std::uint32_t* page;
    const std::uint16_t* starts;

    std::uint32_t* operator[](std::ptrdiff_t y) const { return page + starts[y]; }
  };

  explicit Surface(retrace::Machine& machine);

  /// Call after the BIOS has set the mode.
  void set_mode(const Mode& mode);
  void set_page(int page) { page_ = memory_ + page * page_words_; }

  std::uint32_t* page(int number) const { return memory_ + number * page_words_; }
  int page_words() const { return page_words_; }
  int row_words() const { return row_words_; }
  Rows rows() const { return {page_, row_starts_.data()}; }
  std::uint32_t* row(int y) const { return rows()[y]; }
  /// For GET, which runs on past the edges of the page as QBasic does.
  std::size_t address(int y) const;
  std::uint32_t* memory() const { return memory_; }

  /// Lets the beam draw the lines that it has passed. Call it before a write whenever the clock has moved.
  RETRACE_INLINE void catch_up() const { catch_up(page_, extent_); }
  /// The same, before a write to just these words.
  RETRACE_INLINE void catch_up(const std::uint32_t* first, int words) const {
    const auto address = static_cast<int>(first - memory_);
    machine_.video_memory_to_change({address, address + words});
  }
  /// Takes time in the middle of a statement, which may then go on drawing.
  RETRACE_INLINE void spend(Cost cost) const {
    retrace::spend(cost.cycles, cost.bus_ns);
    catch_up();
  }

 private:
  retrace::Machine& machine_;
  std::uint32_t* memory_;
  std::uint32_t* page_;
  int page_words_ = 0;
  int extent_ = 0;  // a lone page may be larger than the BIOS says
  int row_words_ = 0;
  int odd_rows_start_ = 0;  // SCREEN 1 and 2 keep their odd rows in a bank of their own
  std::array<std::uint16_t, 480> row_starts_{};
};

/// What drawing does to a cell: it clears some bits, then flips some. That covers the card's copy, AND,
/// OR and XOR, and its map mask.
template <class L>
struct Brush {
  using Cell = typename L::Cell;

  Cell clears = L::all;
  Cell flips = 0;

  static constexpr Brush copying(Cell pixels) { return {L::all, pixels}; }

  constexpr bool copies() const { return clears == L::all; }
  void apply(Cell& cell, Cell mask) const {
    cell = static_cast<Cell>((cell & ~(clears & mask)) ^ (flips & mask));
  }
  void apply(OnBus::Byte byte, Cell /*whole*/) const { byte = static_cast<std::uint8_t>(flips); }
  void plot(std::uint32_t* row, int x) const { apply(L::at(row, L::column(x)), L::only(x)); }

  void span(std::uint32_t* row, int left, int right) const {
    if constexpr (L::format == Format::eight_bit) {
      std::memset(&L::at(row, left), flips, right - left + 1);
    } else {
      const Brush brush = *this;  // a local, which the stores below cannot alias
      const int first = L::column(left), last = L::column(right);
      if (first == last) return brush.apply(L::at(row, first), L::from(left) & L::up_to(right));
      brush.apply(L::at(row, first), L::from(left));
      for (int column = first + 1; column < last; ++column) brush.apply(L::at(row, column), L::all);
      brush.apply(L::at(row, last), L::up_to(right));
    }
  }
};

/// A brush for plotting many pixels, with its masks worked out for each place in a cell.
template <class L>
class Nib {
 public:
  explicit Nib(Brush<L> brush) {
    for (int x = 0; x < L::pixels; ++x) {
      tips_[x] = brush;
      tips_[x].clears &= L::only(x);
      tips_[x].flips &= L::only(x);
    }
  }

  void plot(std::uint32_t* row, std::size_t x) const {
    tips_[x % L::pixels].apply(L::at(row, x / L::pixels), L::all);
  }

 private:
  Brush<L> tips_[L::pixels];
};

}  // namespace qb::detail
