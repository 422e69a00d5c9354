// Finds the statement that last changed a pixel.
#pragma once

#include <retrace/runner/debug/search.hpp>

#include "xray/pixel_address.hpp"

namespace retrace {

// Statements that began after `seen_at` do not count.
std::unique_ptr<runner::Search> search_for_author(const Machine& machine, const PixelAddress& pixel,
                                                  Time seen_at);

// When the beam last passed that row of pixels.
Time last_scan_of(const Card& card, int row, Time now);

}  // namespace retrace
