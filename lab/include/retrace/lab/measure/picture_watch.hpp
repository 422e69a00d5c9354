// Decides when a program has finished a picture. docs/measuring.md states the rule.
#pragma once

#include <array>
#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/language/inspector.hpp>

#include <retrace/lab/measure/page_history.hpp>

namespace retrace {

class PictureWatch : public Host {
 public:
  // The signs that a picture is finished.
  enum class Sign { none, erasing_begins, reads_clock, polls_keys, delays, waits, flips };

  struct Finish {
    Sign sign;        // `none` if the watch has had to guess
    bool by_erasing;  // the program erased and drew again to make this picture
  };

  // It needs Observers::report_statements, and may start in the middle of a run.
  // Without an Inspector, only BASIC and its ports have places.
  explicit PictureWatch(const Machine& machine, Inspector* inspector = nullptr);

  void wrote(std::string_view cp437) override { letters_ = cp437.find_first_not_of(' ') != cp437.npos; }
  void drew(Addresses addresses) override;
  void between_statements() override;
  void rested(Rest rest) override;
  void noticed(const Event& event) override;

 protected:
  // Called for each finished picture, which is then page().finished().
  virtual void picture_finished(const Finish& finish) = 0;
  // The mode or the picture's size has changed, and page() starts anew.
  virtual void started_anew() = 0;

  Place here() const { return inspector_ != nullptr ? inspector_->place() : detail::meter.place; }
  const Machine& machine() const { return machine_; }
  const PageHistory& page() const { return page_; }
  // Whether much of the latest drawing undid what was drawn just before.
  bool is_erasing() const;
  // How long the program may be expected to go without a sign.
  Time timeout() const;

 private:
  // Weakest first. A program is judged by the strongest sign that it keeps giving.
  static constexpr std::array signs_by_strength{Sign::none,       Sign::erasing_begins, Sign::reads_clock,
                                                Sign::polls_keys, Sign::delays,         Sign::waits,
                                                Sign::flips};

  // The state with the most detail since the last finished picture. If the program erases before it gives
  // a sign, this state was its picture.
  struct Peak {
    std::size_t steps;  // its position in the page's history
    std::int64_t detail;
    PageHistory::Changes since{};  // what has been drawn after it
  };

  // When one kind of sign has come.
  struct SignHistory {
    // How long after its last time the sign is still expected to come again.
    Time timeout() const;

    std::optional<Time> last;
    Time gap{};  // between its last two times with drawing in between
  };

  void follow_registers();
  void look_for_delay();
  void take_change(PageHistory::Changes changes, std::int64_t detail_before, bool letters);
  void drawing_resumed();
  bool note_sign(Sign sign);
  void take_sign(Sign sign);
  bool was_erased_before_sign() const;
  bool looks_erased() const;
  void end_round();
  void finish_now(Sign sign);
  void finish_at_peak(Sign sign);

  const Machine& machine_;
  Inspector* inspector_;
  PageHistory page_;
  std::uint64_t display_changes_;  // the card's count when the registers were last read
  std::array<SignHistory, signs_by_strength.size()> sign_histories_;  // in the order of signs_by_strength
  bool worked_ = false;     // the page or its colours were written since the last sign that counted
  bool letters_ = false;    // the next drawing is text, and not only blanks
  int looks_in_a_row_ = 0;  // polls since the last drawing

  // For finding an empty loop.
  Time last_statement_{};   // when the last statement ended
  Time last_duration_{};    // how long it took
  int alike_in_a_row_ = 0;  // how many statements in a row took just that long

  // For finding erasing. A round lasts from one sign that counts to the next.
  PageHistory::Changes this_round_, last_round_;
  std::optional<Peak> peak_;
  std::int64_t lowest_ = 0, highest_ = 0;  // the range of detail since the last finished picture
  std::int64_t rise_ = 0;                  // the detail that the latest run of drawing added
  std::int64_t fall_ = 0;                  // the detail that erasing has removed since then
  Time last_finish_{};                     // when the last picture was finished
  // When a sign found the page erased. The empty page counts as a picture only if it stays.
  std::optional<Time> in_doubt_since_;
};

}  // namespace retrace
