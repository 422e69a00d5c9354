// Any PLAY string plays, raises a BASIC error or reaches the time limit.
#include <retrace/basic.hpp>

#include "support/test_pc.hpp"

namespace {

qb::String tune;
qb::Single number = 8.5F;

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  test::Pc pc;
  pc.machine.stop_at(retrace::from_seconds(20));
  try {
    // ~ and ^ stand for the addresses of the tune itself and of a number.
    std::string text;
    for (const char byte : std::string_view(reinterpret_cast<const char*>(data), size)) {
      const qb::String piece = byte == '~'   ? qb::VARPTR_STRING(tune)
                               : byte == '^' ? qb::VARPTR_STRING(number)
                                             : qb::String::filled(1, byte);
      text.append(piece.data(), piece.size());
    }
    tune = qb::Text(text.data(), text.size());
    qb::PLAY(tune);
  } catch (const qb::Error&) {
    return 0;
  } catch (const retrace::Stop&) {
    return 0;
  }
  return 0;
}
