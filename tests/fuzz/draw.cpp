// DRAW with any string. The first byte picks the mode and the viewport; ! and $ stand for the VARPTR$ of
// a number and of the string itself, which a fuzzer would hardly find.
#include <retrace/basic.hpp>
#include <retrace/runtime.hpp>

using namespace qb;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0 || size > 1000) return 0;
  retrace::Machine machine({.adapter = retrace::Adapter::vga});
  const Runtime runtime(machine);
  constexpr int modes[] = {1, 2, 7, 8, 9, 11, 12, 13};
  SCREEN(modes[data[0] % 8]);
  if (data[0] >= 128) VIEW({data[0], 20}, {300, data[0] / 2});

  Single number = data[size - 1] * 333.5 - 40000;
  String commands;
  const Addressable keep_number(number), keep_commands(commands);
  try {
    for (const std::uint8_t* byte = data + 1; byte != data + size; ++byte) {
      commands += *byte == '!' ? VARPTR_STRING(number) : *byte == '$' ? VARPTR_STRING(commands) : CHR(*byte);
    }
    DRAW(commands);
  } catch (const Error&) {
    // A bad string is the program's fault, and no finding.
  }
  return 0;
}
