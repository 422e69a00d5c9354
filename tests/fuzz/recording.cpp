// Any text is either refused with a message, or is a recording that can be written and read again.
#include <cstdlib>
#include <retrace/runner/host_error.hpp>
#include <retrace/runner/recording.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace retrace::runner;
  std::string json;
  try {
    json = to_json(parse_recording({reinterpret_cast<const char*>(data), size}));
  } catch (const retrace::HostError&) {
    return 0;
  }
  if (to_json(parse_recording(json)) != json) std::abort();
  return 0;
}
