// The porter: a checked program in, readable C++ on <retrace/basic.hpp> out.
//
// plan/ decides what C++ needs in order to mean the same, and write/ spells it.
#pragma once

#include <retrace/language/program.hpp>
#include <string>

namespace retrace::porter {

struct Options {
  /// Writes the port that --compile uses, which is harder to read. It reports its BASIC line and names its
  /// sources. It also keeps QBasic's order of evaluation where that only decides which of two errors ends the
  /// program.
  bool with_lines = false;
  /// A run of plain assignments moves the clock only at its end. No result changes, but the X-ray steps over
  /// it whole.
  bool for_speed = false;
  /// The port holds only the names of its sources, and not their paths on this machine.
  bool for_giving_away = false;
};

std::string port(const language::Program& program, const Options& options = {});

}  // namespace retrace::porter
