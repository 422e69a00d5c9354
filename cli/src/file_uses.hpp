// Finds the names that a program's file statements can be given, and matches them against the host's files.
#pragma once

#include <retrace/language/program.hpp>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace retrace::cli {

struct FileUse {
  enum Kind {
    data,     // is read, renamed or deleted
    image,    // is read by BLOAD
    program,  // is started
    output,   // is only written or listed, so that nothing but its folder must be there
    folder,   // is entered
  };

  Kind kind;
  std::vector<std::string> path;  // patterns, as in string_values.hpp

  bool operator<(const FileUse& other) const {
    return std::tie(kind, path) < std::tie(other.kind, other.path);
  }
};

std::set<FileUse> file_uses_of(const language::Program& program);
/// C++ is not analysed. This finds only the names that stand first in an OPEN, a BLOAD, a CHAIN or a RUN.
std::set<FileUse> file_uses_of_cpp(const std::string& source);

/// Whether the pattern matches this file or folder. It matches nothing if all of the name before the dot is
/// unknown, as in `typed$ + ".TXT"`, or if it has DOS's wildcards.
bool fits_pattern(const std::string& host_name, const std::string& pattern);

}  // namespace retrace::cli
