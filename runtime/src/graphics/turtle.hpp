// What DRAW remembers from one statement to the next.
#pragma once

namespace qb::detail {

struct Turtle {
  int colour = 0;  // the last that any statement drew with
  int scale = 0;   // in quarters; 0 until an S command, which is not quite the same as 4
  bool turned = false;
  float cosine = 1, sine = 0;
};

}  // namespace qb::detail
