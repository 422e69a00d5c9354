// The blinking cursor of text mode.
#pragma once

namespace qb::detail {

class Caret {
 public:
  // Shapes are in lines of an eight-line cell, which the BIOS stretches to the real one.
  struct Shape {
    int first;
    int last;
  };
  static constexpr Shape underline{7, 7};
  static constexpr Shape half_block{4, 7};

  void set_visible(bool visible) { visible_ = visible; }
  void set_shape(Shape shape) { shape_ = shape; }

  /// Shows the cursor while INPUT waits, whatever LOCATE said.
  void show_for_input(bool inserting) const { send(inserting ? half_block : shape_, true); }
  /// Gives the card what LOCATE last said.
  void restore() const { send(shape_, visible_); }

 private:
  static void send(Shape shape, bool visible);

  Shape shape_ = underline;
  bool visible_ = false;
};

Caret& caret();

}  // namespace qb::detail
