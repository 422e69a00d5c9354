#include <retrace/host/command_line.hpp>

std::string_view retrace::host::licences() {
  static constexpr unsigned char text[] = {
#include "NOTICES.txt.inc"
  };
  return {reinterpret_cast<const char*>(text), sizeof text};
}
