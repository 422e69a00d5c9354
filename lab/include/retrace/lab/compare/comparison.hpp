// Whether two programs draw the same pictures. docs/comparing.md states the rule.
#pragma once

#include <array>
#include <retrace/lab/compare/transcript.hpp>

namespace retrace::lab {

// Runs one of the programs.
using Subject = std::function<Transcript(const TranscriptRequest&)>;

// In each array, the first program comes first.
struct Comparison {
  struct Difference {
    enum Kind {
      pixels,
      stops,  // one side draws no more, and the other goes on
      hides   // one side draws the picture, but on a page that it does not show
    } kind;
    std::array<std::size_t, 2> states;
    int side = 0;  // the one that stops or hides
  };

  struct Side {
    double seconds = 0;    // until the last state that both had, or until the difference
    double whole_run = 0;  // in seconds
    Stop::Reason ending = Stop::time_limit;
    std::string error{};
  };

  int pictures = 0;               // the first program's finished pictures, before any difference
  std::optional<double> speed{};  // the second's over the first's
  std::optional<Difference> difference{};
  std::array<Side, 2> sides{};
  TranscriptRequest second_request{};
};

// Compares other programs with the first.
class Comparer {
 public:
  // What TIMER reads for both programs. With `repeated`, the second gets the readings that the first had.
  enum class Clock { running, repeated, stopped };

  explicit Comparer(Subject first, Clock clock = Clock::running);

  // Lines of the second after `last_given_line` always read the true clock.
  Comparison compare(const Subject& second, int last_given_line = std::numeric_limits<int>::max()) const;
  // Whether the first program draws other pictures when its clock runs faster.
  bool moves_by_clock() const;
  // The two pictures of the comparison's difference.
  std::array<Snapshot, 2> snapshots(const Subject& second, const Comparison& comparison) const;

 private:
  Comparison compare_by(const Subject& second, TranscriptRequest request) const;

  Subject first_;
  TranscriptRequest first_request_;
  Transcript transcript_;
  Clock clock_;
};

}  // namespace retrace::lab
