#include <retrace/lab/compare/findings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <retrace/emu/code_page.hpp>
#include <retrace/lab/canvas.hpp>
#include <retrace/lab/measure/verdict.hpp>

namespace retrace::lab {
namespace {

using Names = std::array<std::string, 2>;
using Snapshots = std::array<Snapshot, 2>;
using Difference = Comparison::Difference;

bool have_one_size(const Snapshots& pictures) {
  return pictures[0].image.width == pictures[1].image.width &&
         pictures[0].image.height == pictures[1].image.height;
}

std::vector<std::size_t> differing_pixels(const Snapshots& pictures) {
  std::vector<std::size_t> pixels;
  for (std::size_t at = 0; have_one_size(pictures) && at < pictures[0].image.pixels.size(); ++at) {
    if (pictures[0].image.pixels[at] != pictures[1].image.pixels[at] ||
        pictures[0].colour_numbers[at] != pictures[1].colour_numbers[at])
      pixels.push_back(at);
  }
  return pixels;
}

// The line that drew most of the pixels. Those of the background count only if there are no others.
const QuotedLine& author_of(const std::vector<std::size_t>& pixels, const Snapshot& picture,
                            const Snapshot& other) {
  std::vector<std::pair<int, int>> counts(picture.lines.size());
  for (const std::size_t at : pixels) {
    if (picture.colour_numbers[at] == other.colour_numbers[at]) {
      ++counts[picture.palette_author].first;
    } else {
      ++(picture.colour_numbers[at] != 0 ? counts[picture.authors[at]].first
                                         : counts[picture.authors[at]].second);
    }
  }
  return picture.lines[std::ranges::max_element(counts) - counts.begin()];
}

std::string on_pixels(const Names& names, const Snapshots& pictures) {
  if (!have_one_size(pictures)) {
    return fmt::format("The screen modes differ: {} by {} pixels, and {} by {}.\n", pictures[0].image.width,
                       pictures[0].image.height, pictures[1].image.width, pictures[1].image.height);
  }
  const std::vector<std::size_t> pixels = differing_pixels(pictures);
  if (pixels.empty())
    return "No pixel shows it: the difference is in a colour that is not used, or in blank text.\n";
  const int width = pictures[0].image.width;
  std::string text = fmt::format("{} {}, the first at ({}, {}). Last changed by:\n", pixels.size(),
                                 pixels.size() == 1 ? "pixel differs" : "pixels differ", pixels[0] % width,
                                 pixels[0] / width);
  for (int side = 0; side < 2; ++side) {
    const QuotedLine& line = author_of(pixels, pictures[side], pictures[1 - side]);
    text += fmt::format(
        "  {}\n", line.number > 0 ? describe(line) : fmt::format("{}: no line that is known", names[side]));
  }
  return text;
}

std::string on_difference(const Names& names, const Comparison& comparison, const Snapshots& pictures) {
  const Difference& difference = *comparison.difference;
  std::string text = fmt::format(
      "The pictures differ: picture {} is the first, at {:.2f} s in {} and {:.2f} s in {}.\n",
      comparison.pictures + 1, comparison.sides[0].seconds, names[0], comparison.sides[1].seconds, names[1]);
  if (difference.kind == Difference::hides)
    return text + fmt::format("{} draws it, but on a page that it does not show.\n", names[difference.side]);
  if (difference.kind == Difference::stops)
    text += fmt::format("{} draws nothing new from there on, and {} does.\n", names[difference.side],
                        names[1 - difference.side]);
  return text + on_pixels(names, pictures);
}

std::string on_sameness(const Names& names, const Comparison& comparison) {
  const bool was_cut_off =
      comparison.sides[0].ending == Stop::time_limit || comparison.sides[1].ending == Stop::time_limit;
  const bool stand_still = std::ranges::all_of(comparison.sides, [](const Comparison::Side& side) {
    return side.ending == Stop::time_limit && 2 * side.seconds < side.whole_run;
  });
  return fmt::format(
      "{} and {} draw the same pictures: {} compared, {}.\n{}", names[0], names[1], comparison.pictures,
      was_cut_off ? fmt::format("over {:.2f} s of the first", comparison.sides[0].seconds)
                  : "until both stopped",
      stand_still ? "Then both stood still. If they wait for keys, give them --keys or --replay.\n" : "");
}

std::string on_speed(const Names& names, const Comparison& comparison) {
  if (!comparison.speed || comparison.pictures == 0) return "";
  const double percent = 100 * (*comparison.speed - 1);
  if (std::abs(percent) < 0.05) return "Their speed is the same.\n";
  return fmt::format("{} is {:.{}f}% {}.\n", names[1], std::abs(percent), std::abs(percent) < 10 ? 1 : 0,
                     percent > 0 ? "faster" : "slower");
}

std::string on_endings(const Names& names, const Comparison& comparison) {
  std::string text;
  for (int side = 0; side < 2; ++side) {
    const Comparison::Side& run = comparison.sides[side];
    if (!run.error.empty()) text += fmt::format("An error stopped {}: {}\n", names[side], run.error);
    if (run.ending == Stop::out_of_keys)
      text += fmt::format("{} waited for input. To compare more, give it --keys or --replay.\n", names[side]);
  }
  return text;
}

// Above, the pictures as the monitor shapes them. Below, the same dimmed, with the differences marked.
Image side_by_side(const Names& names, const Snapshots& pictures) {
  constexpr int width = 640, height = 480, gap = 8, heading = 32;
  constexpr Rgb mark = 0xFF30FF;
  const std::vector<std::size_t> pixels = differing_pixels(pictures);
  Canvas canvas(Image(2 * width + 3 * gap, heading + 2 * (height + gap), ink::rule));
  for (int side = 0; side < 2; ++side) {
    const int left = gap + side * (width + gap);
    Canvas marked(pictures[side].image);
    const int columns = marked.image().width;
    marked.dim({0, 0, columns, marked.image().height});
    for (const std::size_t at : pixels)
      marked.fill({static_cast<int>(at % columns) - 1, static_cast<int>(at / columns) - 1, 3, 3}, mark);
    canvas.text(left, gap, code_page::from_utf8(names[side]).substr(0, width / Canvas::column), ink::text);
    canvas.paste(left, heading, pictures[side].image.scaled(width, height));
    canvas.paste(left, heading + height + gap, marked.image().scaled(width, height));
  }
  return canvas.image();
}

}  // namespace

ComparisonFindings::ComparisonFindings(const Names& names, const Subject& first, const Subject& second) {
  const Comparer comparer(first);
  const Comparison comparison = comparer.compare(second);
  are_same = !comparison.difference;
  if (are_same) {
    text = on_sameness(names, comparison) + on_speed(names, comparison);
  } else if (comparer.moves_by_clock()) {
    text = fmt::format(
        "{} moves by the clock, and so cannot be compared this way:\nany change of speed changes its "
        "pictures. The first {} were the same.\n",
        names[0], comparison.pictures);
  } else {
    const Snapshots pictures = comparer.snapshots(second, comparison);
    text = on_difference(names, comparison, pictures) + on_speed(names, comparison);
    if (comparison.difference->kind != Difference::hides) picture = side_by_side(names, pictures);
  }
  text += on_endings(names, comparison);
}

}  // namespace retrace::lab
