// The mouse. BASIC had no statement for it; programs called its driver through machine code.
#pragma once

namespace qb {

struct MouseReading {
  int x, y;                       // in pixels; in SCREEN 0, eight to a column or row
  bool left, right;               // down now
  int left_clicks, right_clicks;  // presses since the last reading
};

/// It takes time like a statement, so a loop may wait on it.
MouseReading read_mouse();

/// The pointer is drawn into page 0, so hide it while drawing under it. A new mode hides it too.
void show_mouse_pointer(bool shown = true);

}  // namespace qb
