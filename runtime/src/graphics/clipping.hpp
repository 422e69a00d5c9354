// Cuts a line to the viewport, in QBasic's 16-bit arithmetic.
#pragma once

#include "screen/geometry.hpp"

namespace qb::detail {

/// The same as `clip_line`, for a line with an end outside.
bool cut_line(const Rectangle& clip, Pixel& from, Pixel& to);

/// Cohen and Sutherland's clipping. Each cut is rounded to a pixel and the line is drawn between the new
/// ends, so a clipped line is not a part of the whole one. False if nothing is left. Ends that lie very far
/// out can raise Overflow, or give another line altogether.
inline bool clip_line(const Rectangle& clip, Pixel& from, Pixel& to) {
  return (clip.contains(from) && clip.contains(to)) || cut_line(clip, from, to);
}

}  // namespace qb::detail
