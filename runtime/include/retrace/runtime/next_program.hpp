// CHAIN and RUN "file". The runtime reads the file and leaves the running program. Whoever started that one
// catches the Handover, and interprets the next.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qb::detail {

struct ProgramFile {
  std::string path;  // the host's
  std::string bytes;
};

struct Handover {
  std::string name;  // as the program gave it
  ProgramFile file;
  bool is_chained;
};

/// Reads a file that the next program includes. It is sought on the drive, beside the program or by its own
/// path.
std::optional<ProgramFile> read_include(std::string_view program, std::string_view name);

/// Once the old program's calls have been left: forgets its handlers, traps, DATA and memory. For RUN it also
/// closes the files and resets the screen.
void prepare_for(const Handover& handover, bool wants_vga);

}  // namespace qb::detail
