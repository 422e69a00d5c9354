// The places in a program where a picture is whole, and can be shown.
#pragma once

#include "cure/outline.hpp"

namespace retrace::lab {

struct Spot {
  bool is_flip() const { return !flips.empty(); }

  const SourceLoop* loop;
  // The picture is whole before each of these, and the same.
  const Statement *first, *last;
  // Or else these statements flip to a whole picture, and the two above are one of them.
  std::vector<const Statement*> flips{};
  bool is_redrawn = false;      // from each run to the next, something is erased and drawn again
  bool is_only_picture = true;  // the loop does not stop to show another in the same round
  RunTimes times{};
  double rate = times.rate();
};

std::vector<Spot> find_spots(const Outline& outline);

}  // namespace retrace::lab
