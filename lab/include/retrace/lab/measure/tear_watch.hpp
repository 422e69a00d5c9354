// Finds the frames that the beam has put together from two pictures, or from two palettes.
#pragma once

#include <retrace/lab/measure/page_history.hpp>

namespace retrace {

class TearWatch {
 public:
  // Call this after each change of the page.
  void page_changed(const PageHistory& page) { states_.push_back(page.now().fingerprint); }
  // Takes the frame that was just scanned, and says whether the one before it showed a state that the page
  // was never in. The answer comes a frame late, because a long statement reports its drawing only at its
  // end.
  bool was_mixed_before(const ScanOut& scan_out, const PageHistory& page);

 private:
  std::vector<std::uint64_t> states_, earlier_states_;  // of the page, during this frame and the one before
  std::optional<std::uint64_t> earlier_frame_;
};

// Whether a mixed frame can look torn: that takes large things that move, and not a picture that only grows.
bool moves_large_things(const PageHistory& page);

// Whether one colour number has two colours in the frame.
bool has_bands(const Frame& frame);

}  // namespace retrace
