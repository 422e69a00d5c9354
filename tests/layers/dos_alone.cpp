// This program is linked with nothing above dos/. Its machine code makes a file, writes to it and closes it.
#include <retrace/dos/dos.hpp>
#include <retrace/emu/processor.hpp>
#include <stdexcept>

#include "support/scratch_folder.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the test, as it should
int main() {
  using namespace retrace;
  using namespace std::string_view_literals;
  const test::ScratchFolder folder;
  Machine machine;
  const Machine::Active active(machine);
  const dos::Program program;
  dos::Dos dos(folder.path(), {}, program);
  Processor processor(machine, {{first_dos_segment, 0x1000},
                                [&](int number, CpuRegisters& registers) { dos.serve(number, registers); },
                                [](bool, const std::string& message) { throw std::runtime_error(message); }});

  constexpr auto image =
      "HI.TXT\0\0"                        // the name, at offset 0
      "\xB4\x3C\x31\xC9\x31\xD2\xCD\x21"  // mov ah,3Ch; xor cx,cx; xor dx,dx; int 21h
      "\x93\xB4\x40\xB1\x02\xCD\x21"      // xchg ax,bx; mov ah,40h; mov cl,2; int 21h
      "\xB4\x3E\xCD\x21\xCB"sv;           // mov ah,3Eh; int 21h; retf
  const FarAddress start{first_dos_segment, 0};
  for (int at = 0; const char byte : image)
    machine.poke((start + at++).linear(), static_cast<std::uint8_t>(byte));
  processor.call(start + 8, {});
  return folder.read("HI.TXT") == "HI" ? 0 : 1;
}
