// Any bytes are listed as a binary save, or refused with a message. Start it on tests/language/saves/.
#include <cstdint>
#include <cstdlib>
#include "read/save/binary_save.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    for (const std::string& line :
         retrace::text::list_binary_save({reinterpret_cast<const char*>(data), size})) {
      if (line.find_first_of("\r\n") != std::string::npos) std::abort();
    }
  } catch (const retrace::text::UnreadableSave&) {
    return 0;
  }
  return 0;
}
