// Where the X-ray's parts lie. It fills a 1280x720 projector pixel for pixel.
#pragma once

#include <retrace/lab/canvas.hpp>

namespace retrace::layout {

inline constexpr Rect whole{0, 0, 1280, 720};

// Each has its heading in the row above it.
inline constexpr Rect monitor{10, 27, 432, 324};
inline constexpr Rect blanking{10, 355, 432, 8};
inline constexpr Rect large_page{10, 392, 432, 324};

inline constexpr Rect source{456, 27, 814, 12 * Canvas::row};
inline constexpr Rect pixel{456, source.bottom() - 4 * Canvas::row, 814, 4 * Canvas::row};  // over the source
inline constexpr int magnification = 12;
inline constexpr Rect magnifier{pixel.x + 4, pixel.y + 4, 7 * magnification, 7 * magnification};
inline constexpr Rect values{456, 307, 814, 2 * Canvas::row};
inline constexpr Rect clocks{456, 359, 814, Canvas::row};
inline constexpr Rect palette{864, 508, 406, 72};
inline constexpr Rect timeline{456, 588, 814, 128};
inline constexpr Rect timeline_above_whole_run{456, 584, 814, 108};
inline constexpr Rect whole_run{586, 694, 660, 22};

constexpr Rect page(int number) { return {456 + 102 * number, 411, 96, 72}; }
constexpr Rect plane(int number) { return {456 + 102 * number, 508, 96, 72}; }

}  // namespace retrace::layout
