// A page of the mode that the BIOS has set, a pixel or a cell at a time. For the BIOS and the mouse driver,
// which know nothing of BASIC's SCREEN. It takes no time, and passes by the graphics controller.
#pragma once

#include <cstdint>

namespace retrace {

class Machine;

class VideoPage {
 public:
  // A mode with a single page takes any number for it.
  VideoPage(Machine& machine, int number);

  bool is_text() const { return model_ == MemoryModel::text; }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  int cell_height() const { return cell_height_; }
  int width() const { return 8 * columns_; }
  int height() const { return height_; }
  // All the bits of a pixel.
  int highest_colour() const { return highest_colour_; }

  // Outside the page, and in the other kind of mode, reads give 0 and writes are lost.
  int pixel(int x, int y) const;
  void set_pixel(int x, int y, int colour) const;
  // The character, and its attribute in the high byte.
  std::uint16_t cell(int row, int column) const;
  void set_cell(int row, int column, std::uint16_t cell) const;

  // In either kind of mode. The cells, from `left` to `right`, must be on the page.
  void copy_cells(int from_row, int to_row, int left, int right) const;
  // With spaces of that attribute, or pixels of that colour.
  void clear_cells(int row, int left, int right, int fill) const;

 private:
  enum class MemoryModel { text, planar, two_bit, one_bit, eight_bit };

  struct Place {
    std::uint16_t word;
    int shift;  // of the pixel's lowest bit
  };

  bool has_pixel(int x, int y) const;
  bool has_cell(int row, int column) const;
  Place place_of(int x, int y) const;
  void copy_line(int from_y, int to_y, int left, int right) const;
  void change(std::uint16_t word, std::uint32_t mask, std::uint32_t bits) const;

  Machine& machine_;
  MemoryModel model_ = MemoryModel::planar;
  int columns_;
  int rows_;
  int cell_height_;
  int height_ = 200;
  int highest_colour_ = 15;
  int start_ = 0;
};

}  // namespace retrace
