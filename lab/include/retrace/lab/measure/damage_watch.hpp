// Finds the frames that show an unfinished picture. Such a frame has more pixels of some colour than the
// finished pictures before and after it, or fewer than all of them. So a frame can be judged only once the
// next picture is finished.
#pragma once

#include <deque>
#include <functional>

#include <retrace/lab/measure/picture_watch.hpp>
#include <retrace/lab/measure/place_tally.hpp>

namespace retrace {

enum class Damage { none, erased, late_flip, unknown };

constexpr bool is_damage(Damage damage) { return damage == Damage::erased || damage == Damage::late_flip; }

struct JudgedFrame {
  Time start;
  Damage damage;
  int wrong_pixels;
  /// The time that each line spent on the unfinished picture while the beam drew this frame.
  PlaceTally at_work;
};

class DamageWatch : public PictureWatch {
 public:
  struct DamageExample {
    Frame damaged;
    Frame whole;  // the picture that was finished next
    int wrong_pixels = 0;
  };

  explicit DamageWatch(const Machine& machine, Inspector* inspector = nullptr);

  void drew(Addresses addresses) override;
  void between_statements() override;
  void show(const Frame& frame) override;
  void noticed(const Event& event) override;

  // Judges the frames that are left, at the end of a run.
  void conclude();
  // The worst damaged frame so far.
  const std::optional<DamageExample>& example() const { return example_; }

  std::function<void(const JudgedFrame&)> on_frame;  // gets each frame, in order

 protected:
  void picture_finished(const Finish& finish) override;
  void started_anew() override;

 private:
  struct PendingFrame {
    HistogramRange finished;
    Damage suspected = Damage::none;
    Time start{};
    ColourHistogram histogram{};
    PlaceTally at_work{};
  };

  void note_work(bool on_picture);
  void suspect_erasing(PendingFrame& open, Sign sign) const;
  void judge_oldest();

  PendingFrame under_beam_;
  std::deque<PendingFrame> waiting_;
  std::optional<ColourHistogram> last_histogram_;
  bool by_erasing_ = false;
  Sign last_sign_ = Sign::none;
  int start_address_;
  Time last_noted_;
  std::optional<DamageExample> candidate_, example_;
};

}  // namespace retrace
