#include <fmt/format.h>

#include <cstdio>
#include <retrace/language/load.hpp>

#include "verbs.hpp"

namespace retrace::cli {

int list(const std::filesystem::path& source) {
  const language::Listed listed = language::list_file(source);
  if (listed.error) {
    fmt::print(stderr, "{}", to_string(*listed.error));
    return bad_usage;
  }
  for (const std::string& line : listed.lines) {
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
  }
  return 0;
}

}  // namespace retrace::cli
