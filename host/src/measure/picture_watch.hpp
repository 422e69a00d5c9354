// Decides when a program has finished a picture. docs/measuring.md states the rule.
#pragma once

#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/host/inspector.hpp>

#include "measure/page_history.hpp"

namespace retrace {

class PictureWatch : public Host {
 public:
  // The signs that a picture is finished, weakest first. A program is judged by the strongest that it gives.
  enum class Sign { none, erasing_begins, reads_clock, polls_keys, delays, waits, flips };

  struct Finish {
    Sign sign;        // none, where the watch has had to guess
    bool by_erasing;  // the program erased and drew again to get there
    Place place;      // of the sign, or of the last drawing if that is where the picture was whole
    bool before_sign = false;
  };

  // It needs Machine::report_statements, and may start in the middle of a run.
  // Without an Inspector, only BASIC and its ports have places.
  explicit PictureWatch(Machine& machine, Inspector* inspector = nullptr);

  void wrote(std::string_view cp437) override { letters_ = cp437.find_first_not_of(' ') != cp437.npos; }
  void drew(Addresses addresses) override;
  void between_statements(Machine& machine) override;
  void rested(Rest rest) override;
  void noticed(const Event& event) override;

 protected:
  // After each, page().finished() is that picture.
  virtual void picture_finished(const Finish& finish) = 0;
  // The mode or the picture's size has changed, and page() starts anew.
  virtual void started_anew() = 0;

  Place here() const { return inspector_ != nullptr ? inspector_->place() : detail::meter.place; }
  Machine& machine() const { return machine_; }
  const PageHistory& page() const { return page_; }
  // Whether much of the latest drawing undid what was drawn just before.
  bool is_erasing() const;
  // The statement that first took something away from the last finished picture.
  Place eraser() const { return eraser_; }
  // How long the program may be expected to go without a sign.
  Time patience() const;

 private:
  // The state with most detail since the last finished one.
  struct Peak {
    std::size_t steps;
    std::int64_t detail;
    Place place;
    PageHistory::Changes since{};
  };

  struct Rhythm {
    Time patience() const;

    std::optional<Time> last;
    Time gap{};
  };

  void follow_registers();
  void look_for_delay();
  void take_change(PageHistory::Changes changes, std::int64_t detail_before, bool letters);
  void draw_again();
  bool heeds(Sign sign);
  void take_sign(Sign sign);
  bool was_erased_before_sign() const;
  bool looks_erased() const;
  void end_round();
  void finish_now(Sign sign);
  void finish_at_peak(Sign sign);

  Machine& machine_;
  Inspector* inspector_;
  PageHistory page_;
  std::uint64_t display_changes_;
  std::array<Rhythm, static_cast<int>(Sign::flips) + 1> rhythms_;
  bool worked_ = false;   // on the page or its colours, since the last sign that was heeded
  bool letters_ = false;  // the next drawing is of those
  int looks_in_a_row_ = 0;

  Time last_statement_{}, last_duration_{};
  int alike_in_a_row_ = 0;

  PageHistory::Changes this_round_, last_round_;
  std::optional<Peak> peak_;
  std::int64_t lowest_ = 0, highest_ = 0;  // detail since the last finished picture
  std::int64_t rise_ = 0, fall_ = 0;       // of detail, in the latest run of each
  Time last_finish_{};
  Place eraser_;
  bool has_erased_ = false;
  std::optional<Time> in_doubt_since_;
};

}  // namespace retrace
