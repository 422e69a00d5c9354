// Any --keys script either fails with a message or plays to its end.
#include <retrace/emu/machine.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/runner/key_script.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static retrace::Machine machine;
  try {
    retrace::KeyScript script({reinterpret_cast<const char*>(data), size}, machine.inputs());
    while (script.may_type()) {
      script.poll(machine);
      machine.resume();
      machine.wait_until(machine.now() + retrace::Time{1});
      machine.keyboard().take();
    }
  } catch (const retrace::HostError&) {
    return 0;
  } catch (const retrace::Stop&) {  // Pause or Ctrl+Break
    return 0;
  }
  return 0;
}
