// One trial of a gallery. It looks at the screen a few times a second, keeps the richest picture, types when
// nothing new comes, and leaves when that does not help either.
#pragma once

#include <retrace/lab/trials.hpp>

namespace retrace::lab {

struct Visit {
  double richness = 0;
  Frame picture{};
  Time time{};  // of that picture
  int bios_mode = 0;
  bool moves = false;  // the picture went on changing after that time

  std::vector<TimedInput> input{};
  bool has_typed = false;
  bool has_answered = false;  // it has typed a whole line
  std::string printed{};      // up to the first line that it typed, in code page 437
  std::optional<Message> failure{};
};

Visit visit(const language::Program& program, const Trials& trials, int variant_of_answers);

}  // namespace retrace::lab
