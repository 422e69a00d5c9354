#include "platform/child.hpp"
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {

int run(const std::filesystem::path& source, bool optimize, const std::vector<std::string>& program_options) {
  const auto ported = port_or_complain(source, {.line_directives = true});
  if (!ported) return bad_usage;
  std::vector<std::string> words{source.filename().string()};
  words.insert(words.end(), program_options.begin(), program_options.end());
  platform::become(Toolchain(optimize).build(ported->cpp, words[0]), words);
}

}  // namespace retrace::cli
