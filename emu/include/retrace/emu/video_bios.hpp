// The services of INT 10h that BASIC needs. They work through the card's ports and take no time:
// the statement that calls them pays. None waits for retrace.
#pragma once

#include <cstdint>
#include <retrace/ega/dac.hpp>

namespace retrace {

class Machine;

class VideoBios {
 public:
  explicit VideoBios(Machine& machine) : machine_(machine) {}

  // Sets mode 1 or 3 (text in 40 or 80 columns), 4, 6, 0Dh, 0Eh or 10h, and on a VGA 11h to 13h.
  // It clears all pages, resets the palette and shows page 0. `rows` picks the font: 43, 50 or 60 for
  // eight-line cells where the mode has them. False, and no change, for a mode that the card lacks.
  bool set_mode(int mode, int rows = 25);

  // Asks for a flip, which shows after the next retrace.
  void show_page(int page);

  // Registers 0 to 15 are the palette; 10h and up are the attribute controller's others.
  void set_attribute_register(int index, std::uint8_t value);
  void set_dac(std::uint8_t entry, Dac::Levels levels);

  // Rows and columns count from 0.
  void set_cursor_position(int page, int row, int column);
  // In scan lines of the cell; a `first` of 32 hides it.
  void set_cursor_shape(int first, int last);

 private:
  void write_crtc_pair(std::uint8_t high_index, int value);
  void place_cursor();

  Machine& machine_;
};

}  // namespace retrace
