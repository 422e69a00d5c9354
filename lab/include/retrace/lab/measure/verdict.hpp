// A Measurement in plain words, with the cure that fits.
#pragma once

#include <retrace/emu/message.hpp>

#include <retrace/lab/measure/measurement.hpp>

namespace retrace {

struct Verdict {
  // A sentence, and the lines of the program that it speaks of.
  struct Remark {
    Message sentence;
    std::vector<QuotedLine> lines{};
  };

  struct Topic {
    std::string name;
    std::vector<Remark> remarks;
  };

  Verdict(const std::string& program, const Measurement& run);

  std::string text() const;

  Message duration;  // such as "for 3 s, until it ended"
  std::string heading;
  Cures cures;  // the cures to try, including those that were already on
  std::vector<Topic> topics;
};

// "GAME.BAS:12  CLS", after its share of the time if it has one.
std::string describe(const QuotedLine& line);

}  // namespace retrace
