#include "animation/sprite.hpp"

#include <cctype>
#include <retrace/basic/error.hpp>
#include <string_view>

#include "screen/layouts.hpp"

namespace qb::detail {
namespace {

// The lines of the text without the blanks around them; empty ones are left out.
std::vector<std::string_view> trimmed_lines(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<std::string_view> lines;
  for (auto start = text.find_first_not_of(blanks); start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    lines.push_back(line.substr(0, line.find_last_not_of(blanks) + 1));
    start = text.find_first_not_of(blanks, start + line.size());
  }
  return lines;
}

std::int16_t colour_of(char letter, int ink) {
  if (letter == '.') return Sprite::transparent;
  if (letter == '#') return static_cast<std::int16_t>(ink);
  const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  const auto digit = std::string_view("0123456789ABCDEF").find(capital);
  require(digit != std::string_view::npos);
  return static_cast<std::int16_t>(digit);
}

// graphics/images.cpp describes the layout.
template <class L>
Sprite decode_image(Bytes image) {
  constexpr std::size_t header = 4;
  require(image.size >= header);
  const int bits = image.data[0] | image.data[1] << 8;
  const std::size_t stride = (bits + 7) / 8;
  Sprite sprite{.width = bits / L::bits, .height = image.data[2] | image.data[3] << 8};
  require(sprite.width > 0 && sprite.height > 0 &&
          header + stride * L::image_planes * sprite.height <= image.size);

  for (int y = 0; y < sprite.height; ++y) {
    const std::uint8_t* row = image.data + header + y * stride * L::image_planes;
    for (int x = 0; x < sprite.width; ++x) {
      const int colour = L::colour(L::gather(row + L::column(x), static_cast<int>(stride)), x);
      sprite.colours.push_back(colour != 0 ? static_cast<std::int16_t>(colour) : Sprite::transparent);
    }
  }
  return sprite;
}

}  // namespace

Sprite Sprite::from_pattern(Text bytes, int ink) {
  Sprite sprite{.width = 24, .height = 21};
  require(bytes.size() == 63);
  for (int pixel = 0; pixel < sprite.width * sprite.height; ++pixel) {
    const bool lit = (bytes[pixel / 8] & 0x80 >> pixel % 8) != 0;
    sprite.colours.push_back(lit ? static_cast<std::int16_t>(ink) : transparent);
  }
  return sprite;
}

Sprite Sprite::from_art(Text rows, int ink) {
  const auto lines = trimmed_lines({rows.data(), rows.size()});
  require(!lines.empty());
  Sprite sprite{.height = static_cast<int>(lines.size())};
  for (const auto line : lines) sprite.width = std::max(sprite.width, static_cast<int>(line.size()));
  require(sprite.width <= 640 && sprite.height <= 480);
  for (const auto line : lines) {
    for (const char letter : line) sprite.colours.push_back(colour_of(letter, ink));
    sprite.colours.insert(sprite.colours.end(), sprite.width - line.size(), transparent);
  }
  return sprite;
}

Sprite Sprite::from_image(Bytes image, Format format) {
  return with_layout(format, [&]<class L>(L) { return decode_image<L>(image); });
}

}  // namespace qb::detail
