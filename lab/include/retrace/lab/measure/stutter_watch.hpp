// Finds out whether things jump at TIMER's ticks. If they do, a picture changes more when more ticks have
// passed since the one before.
#pragma once

#include <array>
#include <map>
#include <retrace/lab/measure/page_history.hpp>

namespace retrace {

class StutterWatch {
 public:
  void clock_read(std::int64_t ticks) { ticks_ = ticks; }
  void picture_finished(const PageHistory& page);
  bool stutters() const;

 private:
  struct Steps {
    double count = 0, words_changed = 0;
  };

  int words_changed(const PageHistory& page);

  std::optional<std::int64_t> ticks_, last_ticks_;  // as read for this picture, and for the one before
  std::vector<std::uint32_t> last_picture_;
  std::uint64_t last_fingerprint_ = 0;
  int pictures_compared_ = 0;
  // A flip may show the picture of the round before, so the steps are also sorted by that round's ticks.
  std::array<std::map<std::int64_t, Steps>, 2> by_ticks_passed_;
  std::int64_t ticks_passed_before_ = 0;
};

}  // namespace retrace
