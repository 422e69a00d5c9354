// BLOAD of any file, at its own address and over the program's variables.
#include <cstdlib>
#include <retrace/basic.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

using namespace qb;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const test::ScratchFolder disk;
  disk.write("IMAGE.BIN", std::string(data, data + size));
  const test::Pc pc(retrace::Adapter::vga, disk.path());
  constexpr int modes[] = {0, 1, 9, 13};
  SCREEN(modes[size % 4]);

  Array<Integer> sprite(20), erased;
  String text = "a string too long to be kept in place";
  const Addressable keep(text);
  const std::size_t length = text.size();
  DIM(erased, 20);
  const Integer old_segment = VARSEG(erased(0));
  ERASE(erased);

  test::error_of([] { BLOAD("IMAGE.BIN"); });
  test::error_of([&] { BLOAD("IMAGE.BIN", VARPTR(text)); });
  test::error_of([&] { BLOAD("IMAGE.BIN", SADD(text)); });
  for (const Integer& segment : {VARSEG(sprite(0)), old_segment}) {
    DEF_SEG(segment);
    test::error_of([] { BLOAD("IMAGE.BIN", 0); });
  }
  test::error_of([] { PRINT << INKEY(); });  // the image may have landed on the BIOS's data
  if (text.size() != length) std::abort();
  return 0;
}
