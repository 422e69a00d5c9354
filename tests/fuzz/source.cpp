// Any bytes as a BASIC file: there must be a program or errors, and a program must port and run for a while.
#include <cstdint>
#include <cstdlib>
#include <retrace/basic/error.hpp>
#include <retrace/language/interpreter.hpp>
#include <retrace/language/load.hpp>
#include <retrace/language/port.hpp>

#include <retrace/runtime/next_program.hpp>
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto loaded = retrace::language::load_text({reinterpret_cast<const char*>(data), size}, "FUZZ.BAS");
  for (const auto& each : loaded.diagnostics) {
    if (to_string(each).empty() || each.is_warning != (loaded.program != nullptr)) std::abort();
  }
  if (loaded.program == nullptr && loaded.diagnostics.empty()) std::abort();
  if (loaded.program == nullptr) return 0;
  if (retrace::porter::port(*loaded.program, {.with_lines = size % 2 == 0}).empty()) std::abort();

  const test::ScratchFolder disk;
  retrace::interpreter::Interpreter interpreter(*loaded.program);
  test::Pc pc(retrace::Adapter::vga, disk.path());
  pc.type("1,2\rab\r");
  pc.machine.stop_at(retrace::from_seconds(0.3));
  try {
    interpreter.run();
  } catch (const qb::Error&) {  // each is a proper end
  } catch (const retrace::Stop&) {
  } catch (const qb::detail::Handover&) {
  }
  return 0;
}
