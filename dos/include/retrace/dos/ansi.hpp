// DOS's console driver with ANSI.SYS loaded, as DOSBox has it: text at the BIOS's cursor, and the escape
// sequences that move the cursor, erase and set colours. Other sequences are read and dropped.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace retrace::dos {

class AnsiDriver {
 public:
  /// A sequence may be split over several calls.
  void write(std::string_view text);

 private:
  enum class Reading { text, escape, parameters, quoted };

  struct Position {
    int row = 0, column = 0;
  };

  void show(std::string_view text) const;
  void read_sequence(char character);
  void obey(char command);
  void set_rendition(int number);
  void erase(Position first, Position last) const;
  /// A missing one, or 0, counts as 1.
  int count(std::size_t index) const;
  static Position cursor();
  static Position last_cell();
  static void move_to(Position position);

  Reading reading_ = Reading::text;
  std::vector<int> parameters_;
  std::optional<int> attribute_;  // until a sequence sets one, each cell keeps its own
  Position saved_;
};

}  // namespace retrace::dos
