// Short ways to ask the porter about a piece of source.
#pragma once

#include <retrace/porter/port.hpp>
#include <string>

#include "support/catch.hpp"

namespace test {

inline std::string all_errors(const retrace::porter::Port& port) {
  std::string text;
  for (const auto& error : port.errors) text += to_string(error);
  return text;
}

inline std::string cpp_of(const std::string& source) {
  const auto port = retrace::porter::port_text(source, "T.BAS");
  REQUIRE(all_errors(port).empty());
  return port.cpp;
}

inline std::string errors_of(const std::string& source) {
  const auto port = retrace::porter::port_text(source, "T.BAS");
  REQUIRE(port.cpp.empty());
  return all_errors(port);
}

inline std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

}  // namespace test
