// A shell with a cache of its own.
#pragma once

#include "porter/porting.hpp"
#include "support/shell.hpp"

namespace test {

struct Folder : Shell {
  int retrace(const std::string& words, const std::string& environment = "") {
    return run("RETRACE_CACHE=cache " + environment + " retrace " + words);
  }

  std::ptrdiff_t files_in(const std::string& name) const {
    return std::distance(std::filesystem::directory_iterator(*this / name), {});
  }

  void write_script(const std::string& name, const std::string& lines) const {
    write(name, "#!/bin/sh\n" + lines + "\n");
    std::filesystem::permissions(*this / name, std::filesystem::perms::owner_all);
  }
};

}  // namespace test
