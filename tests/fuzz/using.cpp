// PRINT USING with any template and any item. The first eight bytes are the number.
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <retrace/basic/error.hpp>

#include "print/using_format.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  double number = 0;
  if (size < sizeof number) return 0;
  std::memcpy(&number, data, sizeof number);
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string_view pattern = bytes.substr(sizeof number);

  qb::detail::UsingFormat format(pattern);
  for (int item = 0; item < 8; ++item) {
    std::string out;
    try {
      if ((data[0] >> item & 1) != 0) {
        format.add_text(bytes.substr(0, item), out);
      } else {
        format.add_number(number, std::abs(number) < 2e9 && data[1] < 128 ? qb::Type::Long : qb::Type::Double,
                          out);
      }
    } catch (const qb::Error& error) {
      if (error.number() != 5 && error.number() != 6 && error.number() != 13) std::abort();
    }
    // An item overflows its field by a few characters at most.
    if (out.size() > pattern.size() + 16) std::abort();
  }
  return 0;
}
