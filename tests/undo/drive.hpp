// A folder in which programs run and are undone.
#pragma once

#include <map>
#include <sstream>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace test {

struct UndoDrive : Shell {
  using Snapshot = std::map<std::string, std::string>;

  // The source lies elsewhere, so that it is no part of the snapshots.
  int run_basic(const std::string& source, const std::string& options = "") {
    return run(command_for(source) + " " + options);
  }

  std::string command_for(const std::string& source) const {
    sources.write("P.BAS", source + '\n');
    return "retrace run '" + (sources / "P.BAS").string() + "' --headless";
  }

  // Each path with its mode, and the date and bytes of a file or the target of a link.
  Snapshot snapshot() const {
    namespace fs = std::filesystem;
    Snapshot all;
    for (const auto& entry : fs::recursive_directory_iterator(path())) {
      std::ostringstream facts;
      facts << std::oct << static_cast<unsigned>(entry.symlink_status().permissions()) << std::dec << ' ';
      if (entry.is_symlink()) {
        facts << fs::read_symlink(entry.path());
      } else if (entry.is_regular_file()) {
        facts << static_cast<long long>(entry.last_write_time().time_since_epoch().count()) << ' '
              << read(entry.path());
      }
      all[entry.path().lexically_relative(path())] = facts.str();
    }
    return all;
  }

  // Whether some file of the store holds this text.
  bool is_stored(const std::string& text) { return run("grep -rqF '" + text + "' \"$XDG_STATE_HOME\"") == 0; }

  ScratchFolder sources;
};

}  // namespace test
