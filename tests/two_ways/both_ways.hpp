// Runs a program interpreted and compiled, and requires that nothing tells the two apart.
#pragma once

#include <regex>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace test {

struct Outcome {
  int status;
  std::string out, err, result;
};

inline Outcome run_both_ways(const std::string& source, const std::string& options = "",
                             const std::string& compile = "--compile") {
  Shell interpreted, compiled;
  const auto run = [&](Shell& shell, const std::string& way) {
    shell.write("T.BAS", source);
    return shell.run("RETRACE_CACHE=cache retrace run T.BAS --headless --trace t.csv " + options + way);
  };
  const int status = run(interpreted, "");
  CHECK(run(compiled, ' ' + compile) == status);
  CHECK(compiled.out == interpreted.out);
  if (compiled.err.starts_with("retrace: compiling")) compiled.err.erase(0, compiled.err.find('\n') + 1);
  const std::regex values_and_callers("    (where|in|and) .*\n");  // only the interpreter knows them
  interpreted.err = std::regex_replace(interpreted.err, values_and_callers, "");
  CHECK(compiled.err == interpreted.err);
  for (const std::string file : {"RESULT.TXT", "t.csv", "s.wav", "r.gif"}) {
    CAPTURE(file);
    CHECK((compiled.read(file) == interpreted.read(file)));
  }
  return {status, interpreted.out, interpreted.err, interpreted.read("RESULT.TXT")};
}

}  // namespace test
