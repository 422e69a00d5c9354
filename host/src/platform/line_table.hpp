// Finds the source line of a return address in this process's own debug information. host/line_tables/ has
// two ways to open one, and the build chooses between them.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace retrace::platform {

struct CodeLine {
  std::string file;
  int line = 0;
  std::string function{};
};

class LineTable {
 public:
  virtual ~LineTable() = default;
  // Nothing for code of Retrace or of the system. Inlined code counts as the line that called it. It is slow
  // only the first time for each address.
  virtual const std::optional<CodeLine>& users_line(const void* return_address) = 0;
};

// Null if the program has no debug information, or Retrace was built without libdw.
std::unique_ptr<LineTable> open_line_table();

}  // namespace retrace::platform
