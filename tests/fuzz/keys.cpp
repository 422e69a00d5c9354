// Any --keys script either fails with a message or plays to its end.
#include <retrace/emu/machine.hpp>
#include <retrace/host/key_script.hpp>
#include <retrace/host/output_file.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static retrace::Machine machine;
  try {
    retrace::KeyScript script({reinterpret_cast<const char*>(data), size});
    while (script.may_type()) {
      script.poll(machine);
      machine.keyboard().take();
    }
  } catch (const retrace::HostError&) {
    return 0;
  }
  return 0;
}
