// How much of QBasic's memory a Runtime has left for strings and for dynamic arrays.
//
// A variable may outlive the Runtime that paid for it, so it remembers the Space by number and not by
// address. What is assigned or dimensioned outside any Runtime is not counted.
#pragma once

#include <array>
#include <cstdint>
#include <retrace/basic/error.hpp>

namespace qb::detail {

class Space {
 public:
  enum Use { strings, arrays };
  /// Never used twice. 0 is no Space.
  using Id = std::uint32_t;

  Space();
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  ~Space();

  /// Null outside any Runtime.
  static Space* current() { return innermost_; }
  static int free(Use use) {
    const Space* space = current();
    return space != nullptr ? space->free_[use] : capacity[use];
  }
  /// Does nothing unless that Space's Runtime lives, on this thread.
  static void give_back(Id id, Use use, int bytes);

  /// For the next program: all is free again, and what the last one took no longer counts.
  void renew();

  Id id() const { return id_; }
  /// Raises "Out of string space" or "Out of memory" if so many bytes are not free.
  void take(Use use, int bytes) {
    if (bytes > free_[use]) raise(use == strings ? error::out_of_string_space : error::out_of_memory);
    free_[use] -= bytes;
  }

 private:
  // A little more than FRE("") in the smallest program, so whatever fits in QBasic fits here; and what
  // QBasic has for the program and its data together.
  static constexpr std::array capacity{32'000, 160 * 1024};

  static inline constinit thread_local Space* innermost_ = nullptr;  // Runtimes nest

  Id id_;
  Space* outer_;
  std::array<int, 2> free_ = capacity;
};

}  // namespace qb::detail
