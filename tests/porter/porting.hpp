// Short ways to ask the porter about a piece of source.
#pragma once

#include <retrace/language/load.hpp>
#include <retrace/language/port.hpp>
#include <string>

#include "support/catch.hpp"

namespace test {

inline std::string all_errors(const retrace::language::Loaded& loaded) {
  std::string text;
  for (const auto& each : loaded.diagnostics) text += to_string(each);
  return text;
}

inline std::string cpp_of(const std::string& source, const retrace::porter::Options& options = {}) {
  const auto loaded = retrace::language::load_text(source, "T.BAS");
  REQUIRE(all_errors(loaded).empty());
  return retrace::porter::port(*loaded.program, options);
}

inline std::string errors_of(const std::string& source) {
  const auto loaded = retrace::language::load_text(source, "T.BAS");
  REQUIRE(loaded.program == nullptr);
  return all_errors(loaded);
}

inline std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

}  // namespace test
