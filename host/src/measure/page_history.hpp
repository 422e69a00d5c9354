// The page on show as it is now, as it was when last finished, and the steps between the two.
#pragma once

#include <memory>

#include "measure/census.hpp"

namespace retrace {

class PageHistory {
 public:
  // Counts of changed pixels. A round runs from one pause in the drawing to the next.
  struct Changes {
    Changes& operator+=(const Changes& more);

    std::int64_t all = 0;
    std::int64_t to_commoner = 0;         // to a colour that the page has more of
    std::int64_t undoing = 0;             // back to what they were a round or two ago
    std::int64_t undoing_this_round = 0;  // the same, within the round
  };

  struct State {
    std::unique_ptr<VideoMemory> memory = std::make_unique<VideoMemory>();  // good within the view
    Census census;
    std::uint64_t fingerprint = 0;  // the same for the same picture on any page
  };

  // Takes the page as finished.
  void start(View view, const VideoMemory& memory);
  Changes update(const VideoMemory& memory, Addresses written);
  void next_round() { ++round_; }

  // How many steps lead from the finished state to the present one.
  std::size_t steps() const { return steps_.size(); }
  void finish_after(std::size_t steps);

  // Writes the view's words, and leaves the rest.
  void copy_to(VideoMemory& memory, const State& state) const;

  const View& view() const { return view_; }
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

  // Gives the word that was there, and leaves the census to the caller.
  std::uint32_t put(State& state, Step step) const;
  void change_word(Step step, Changes& changes);

  View view_;
  State now_, finished_;
  std::vector<Step> steps_;
  std::vector<LastChange> last_changes_ =
      std::vector<LastChange>(Addresses::all().end * std::size_t{Dots::most});
  std::uint32_t round_ = 0;
};

}  // namespace retrace
