// Finds the frames that show an unfinished picture: those with more or fewer pixels of some colour than any
// of the finished pictures around them. So a frame is judged only once the next picture is finished.
#pragma once

#include <deque>
#include <functional>

#include "measure/picture_watch.hpp"
#include "measure/place_tally.hpp"

namespace retrace {

enum class Damage { none, erased, late_flip, unknown };

constexpr bool is_damage(Damage damage) { return damage == Damage::erased || damage == Damage::late_flip; }

struct JudgedFrame {
  Time start;
  Damage damage;
  int wrong_pixels;
  PlaceTally at_work;  // on the unfinished picture, while the beam passed
};

class DamageWatch : public PictureWatch {
 public:
  struct Exhibit {
    Frame damaged;
    Frame whole;  // the picture that was finished next
    int wrong_pixels = 0;
  };

  explicit DamageWatch(Machine& machine, Inspector* inspector = nullptr);

  void drew(Addresses addresses) override;
  void between_statements(Machine& machine) override;
  void show(const Frame& frame) override;
  void noticed(const Event& event) override;

  // Judges the frames that are left, at the end of a run.
  void conclude();
  // The worst damaged frame so far.
  const std::optional<Exhibit>& exhibit() const { return exhibit_; }

  std::function<void(const JudgedFrame&)> on_frame;  // gets each frame, in order

 protected:
  void picture_finished(const Finish& finish) override;
  void started_anew() override;

 private:
  struct Case {
    CensusRange finished;
    Damage suspected = Damage::none;
    Time start{};
    Census census{};
    PlaceTally at_work{};
  };

  void note_work(bool on_picture);
  void suspect_erasing(Case& open, Sign sign) const;
  void judge_oldest();
  Frame finished_as_frame() const;

  Case under_beam_;
  std::deque<Case> waiting_;
  std::optional<Census> last_census_;
  bool by_erasing_ = false;
  Sign last_sign_ = Sign::none;
  int start_address_;
  Time last_noted_;
  std::optional<Exhibit> candidate_, exhibit_;
};

}  // namespace retrace
