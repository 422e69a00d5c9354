// A shell with a cache of its own.
#pragma once

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace test {

struct Folder : Shell {
  int retrace(const std::string& words, const std::string& environment = "") {
    return run("RETRACE_CACHE=cache " + environment + " retrace " + words);
  }

  std::ptrdiff_t files_in(const std::string& name) const {
    return std::distance(std::filesystem::directory_iterator(*this / name), {});
  }
};

}  // namespace test
