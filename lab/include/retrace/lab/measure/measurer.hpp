// Watches a whole run, and sums it up.
#pragma once

#include <retrace/lab/measure/measurement.hpp>
#include <retrace/lab/measure/pace_watch.hpp>
#include <retrace/lab/measure/stutter_watch.hpp>
#include <retrace/lab/measure/tear_watch.hpp>

namespace retrace {

class Measurer : private DamageWatch {
 public:
  // The constructor attaches it to the observers.
  Measurer(Observers& observers, Inspector& inspector, Cures cures);
  Measurer(const Measurer&) = delete;
  Measurer& operator=(const Measurer&) = delete;

  // Call this once, at the end of the run.
  Measurement result(Stop::Reason ending);

 private:
  // Totals over loops. A loop lasts from one finished picture to the next.
  struct Loops {
    int count = 0;
    int changing = 0;
    Time time{};
  };

  void drew(Addresses addresses) override;
  void rested(Rest rest) override;
  void failed(const Message& message) override { result_.error = message; }
  void show(const Frame& frame) override;
  void picture_finished(const Finish& finish) override;
  void take_verdict(const JudgedFrame& frame);
  void find_pacer(const Loops& loops);
  std::vector<QuotedLine> busiest_lines() const;

  Inspector& inspector_;
  PaceWatch pace_;
  TearWatch tears_;
  StutterWatch stutter_;
  Measurement result_;
  Frame last_frame_;
  std::size_t judged_ = 0;

  Loops fast_, slow_;
  std::optional<Time> last_finish_;
  std::uint64_t last_fingerprint_ = 0;
  PlaceTally at_work_, delays_;
};

}  // namespace retrace
