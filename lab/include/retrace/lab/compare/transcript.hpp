// All that a run drew, as one fingerprint for each state of its page, and all that it was given.
#pragma once

#include <limits>
#include <retrace/lab/trials.hpp>
#include <retrace/runner/image.hpp>

namespace retrace::lab {

// What comes from outside, and depends on the moment at which a program asks for it.
struct Given {
  struct InputAtLook {
    std::int64_t looks;  // how often the program had looked for input when this came
    Input input;
  };

  std::vector<double> seeds{};     // those that RANDOMIZE took from the clock
  std::vector<double> readings{};  // of TIMER
  std::vector<InputAtLook> input{};
};

struct TranscriptRequest {
  enum class Clock { running, fast, as_given };

  Given given{};  // the seeds are always used, as far as they go
  Clock clock = Clock::running;
  bool input_as_given = false;  // at the same looks, and not at the same times
  // Later lines of the first file read the true clock, whatever is given.
  int last_given_line = std::numeric_limits<int>::max();
  std::optional<std::size_t> snapshot_at{};  // the run ends at that state
};

struct Snapshot {
  Image image{};
  std::vector<std::uint8_t> colour_numbers{};
  // For each pixel, the line that last changed it, as an index into `lines`. The first of those is no line.
  std::vector<int> authors{};
  std::vector<QuotedLine> lines{};
  int palette_author = 0;
};

struct Transcript {
  struct State {
    std::uint64_t fingerprint;
    Time time;
    bool is_shown;             // otherwise it is only on a hidden page
    bool is_finished = false;  // a finished picture
  };

  std::vector<State> states{};
  Given given{};
  Time end{};
  Stop::Reason ending = Stop::time_limit;
  std::string error{};
  Snapshot snapshot{};
};

Transcript transcribe(const Trials& trials, std::unique_ptr<runner::Program> program,
                      const TranscriptRequest& request);

// For a compiled program, which runs in a process of its own. Reading throws a HostError.
std::string to_bytes(TranscriptRequest request);
std::string to_bytes(Transcript transcript);
TranscriptRequest request_from(std::string_view bytes);
Transcript transcript_from(std::string_view bytes);

}  // namespace retrace::lab
