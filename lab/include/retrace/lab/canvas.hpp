// Boxes, ROM-font text and pictures on an Image. `paste` and `dim` do not clip.
#pragma once

#include <retrace/runner/image.hpp>
#include <string_view>
#include <utility>

namespace retrace {

namespace ink {
inline constexpr Rgb background = 0x14161C;
inline constexpr Rgb panel = 0x232733;
inline constexpr Rgb rule = 0x454B5E;
inline constexpr Rgb faint = 0xA0A8BC;
inline constexpr Rgb text = 0xF2F4F8;
inline constexpr Rgb drawn_to = 0xFF6B6B;
inline constexpr Rgb asked_for = 0xFFC94D;
inline constexpr Rgb shown = 0x5CE08A;
inline constexpr Rgb beam = 0x6BD6FF;
inline constexpr Rgb tick = 0xD9A6FF;
inline constexpr Rgb running = 0x27508F;
}  // namespace ink

// Scales a frame to that size. Enlarged pixels stay sharp. When it shrinks, pixels are mixed, so that thin
// lines stay visible.
Image fitted(const Frame& frame, int width, int height);

class Canvas {
 public:
  enum class Size { small, medium, large };  // cells of 8x16, 12x21 and 16x28
  static constexpr int column = 12;          // of medium text
  static constexpr int row = 23;

  Canvas(int width, int height) : image_(width, height) {}
  explicit Canvas(Image background) : image_(std::move(background)) {}

  void fill(Rect area, Rgb colour);
  void outline(Rect area, int thickness, Rgb colour);
  void line(int x0, int y0, int x1, int y1, Rgb colour);
  // Returns the x after the text.
  int text(int x, int y, std::string_view cp437, Rgb colour, Size size = Size::medium);
  void paste(int x, int y, const Image& picture);
  void dim(Rect area);

  const Image& image() const { return image_; }

 private:
  Image image_;
};

}  // namespace retrace
