// The porter: a checked program in, readable C++ on <retrace/basic.hpp> out.
//
// plan/ decides what C++ needs in order to mean the same, and write/ spells it.
#pragma once

#include <retrace/language/program.hpp>
#include <string>

namespace retrace::porter {

struct Options {
  /// For the compiler more than for a reader: the port knows its BASIC line and its sources, and keeps
  /// QBasic's order even where that only decides which of two errors ends the program.
  bool with_lines = false;
  /// A run of plain assignments moves the clock only at its end. No result changes, but the X-ray steps over
  /// it whole.
  bool for_speed = false;
  /// The port knows its sources by their names alone, and not where they lay.
  bool for_giving_away = false;
};

std::string port(const language::Program& program, const Options& options = {});

}  // namespace retrace::porter
