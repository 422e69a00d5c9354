// Keeps the page that is shown as it is now and as it was when last finished, with each change between the
// two.
#pragma once

#include <memory>
#include <optional>
#include <retrace/ega/card.hpp>

#include <retrace/lab/measure/colour_histogram.hpp>

namespace retrace {

class PageHistory {
 public:
  // Counts of changed pixels. A round runs from one pause in the drawing to the next.
  struct Changes {
    Changes& operator+=(const Changes& more);

    std::int64_t all = 0;
    std::int64_t to_commoner = 0;         // pixels that took a colour which the page has more of
    std::int64_t undoing = 0;             // pixels that went back to their colour of up to two rounds ago
    std::int64_t undoing_this_round = 0;  // pixels that went back to a colour that they had in this round
  };

  struct State {
    std::unique_ptr<VideoMemory> memory = std::make_unique<VideoMemory>();  // valid only in the visible area
    ColourHistogram histogram;
    std::uint64_t fingerprint = 0;  // the same for the same picture on any page
  };

  // Starts a new history, in which the page as it is now counts as finished.
  void start(VisibleArea view, const VideoMemory& memory);
  Changes update(const VideoMemory& memory, Addresses written);
  void next_round() { ++round_; }

  // How many steps lead from the finished state to the present one.
  std::size_t steps() const { return steps_.size(); }
  void finish_after(std::size_t steps);

  // Copies the visible area of that state into `memory`, and leaves the rest of `memory` alone.
  void copy_to(VideoMemory& memory, const State& state) const;

  // As the card would show that state now.
  Frame as_frame(const State& state, const Card& card) const;
  // That of the frame which was just scanned, if it came from this page.
  std::optional<std::uint64_t> fingerprint_of(const ScanOut& scan_out) const;
  // Covers the words that the last update changed.
  Addresses last_changed() const { return last_changed_; }
  // These two count over all histories.
  const Changes& all_changes() const { return all_changes_; }
  std::int64_t changing_updates() const { return changing_updates_; }

  const VisibleArea& view() const { return view_; }
  const State& now() const { return now_; }
  const State& finished() const { return finished_; }

 private:
  struct Step {
    std::uint16_t address;
    std::uint32_t word;
  };

  struct LastChange {
    std::uint32_t round = 0;
    std::uint8_t from = 0;
  };

  std::uint64_t fingerprint_of(int address, std::uint32_t word) const;
  // Stores the word, and returns the one that was there. The caller must update the histogram.
  std::uint32_t put(State& state, Step step) const;
  void change_word(Step step, Changes& changes);

  VisibleArea view_;
  State now_, finished_;
  std::vector<Step> steps_;
  std::vector<LastChange> last_changes_ =
      std::vector<LastChange>(Addresses::all().end * std::size_t{WordPixels::most});
  std::uint32_t round_ = 0;
  Addresses last_changed_;
  Changes all_changes_;
  std::int64_t changing_updates_ = 0;
};

}  // namespace retrace
