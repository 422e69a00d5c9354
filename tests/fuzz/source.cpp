// Any bytes as a BASIC file: the porter must give C++ or errors, never both and never a crash.
#include <cstdint>
#include <cstdlib>
#include <retrace/porter/port.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const auto port = retrace::porter::port_text(bytes, "FUZZ.BAS", {.line_directives = size % 2 == 0});
  if (port.cpp.empty() == port.errors.empty()) std::abort();
  for (const auto& error : port.errors) {
    if (to_string(error).empty()) std::abort();
  }
  return 0;
}
