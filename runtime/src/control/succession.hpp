// What CHAIN and RUN "file" do to the runtime. Loading and running the program is the interpreter's part.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qb::detail {

struct ProgramFile {
  std::string path;  // the host's
  std::string bytes;
};

/// Adds .BAS to a name with no extension. Raises QBasic's errors.
ProgramFile read_program(std::string_view name);
/// For an $INCLUDE in that program, which is on the drive too: beside the program, or as it is named.
std::optional<ProgramFile> read_include(std::string_view program, std::string_view name);

/// Once the old program's calls have been left: forgets its handlers, traps, DATA and memory.
void forget_program();

}  // namespace qb::detail
