// Debian has no libfmt.a. This is compiled with FMT_HEADER_ONLY, and so defines whatever it calls.
#include <fmt/format.h>

#include <iterator>

namespace retrace::detail {

[[gnu::used]] static void use_fmt() {
  std::string text = fmt::format("{}", 0);
  fmt::format_to(std::back_inserter(text), "{}", 0);
  fmt::print(stderr, "{}", text);
}

}  // namespace retrace::detail
