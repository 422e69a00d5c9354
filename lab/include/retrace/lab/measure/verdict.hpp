// A Measurement in plain words.
#pragma once

#include <retrace/emu/message.hpp>

#include <retrace/lab/measure/measurement.hpp>

namespace retrace {

struct Verdict {
  // A sentence, and the lines of the program that it speaks of.
  struct Remark {
    Message sentence;
    std::vector<QuotedLine> lines{};
    std::vector<std::string> listing{};  // more lines, to be shown as they are
  };

  struct Topic {
    std::string name;
    std::vector<Remark> remarks;
  };

  // Without remarks on a cure, it says how to find one.
  Verdict(const std::string& program, const Measurement& run, std::vector<Remark> on_cure = {});

  std::string text() const;

  Message duration;  // such as "for 3 s, until it ended"
  std::string heading;
  std::vector<Topic> topics;
};

// Why the run says too little of the program, if it does.
std::optional<Message> doubt_about(const Measurement& run);
// Whether it flickers, tears, stutters or has bands.
bool looks_wrong(const Measurement& run);
// Whether it is an animation, and only the CPU holds it back.
bool would_race(const Measurement& run);

// "GAME.BAS:12  CLS", after its share of the time if it has one.
std::string describe(const QuotedLine& line);

}  // namespace retrace
