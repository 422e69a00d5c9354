#include <retrace/host/run_program.hpp>

#include <retrace/host/child.hpp>
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {

qb::Defaults defaults_of(const language::Program& program) {
  return {.adapter = program.wants_vga ? "vga" : nullptr};
}

int run(const std::vector<std::filesystem::path>& sources, std::optional<Aim> compiled,
        const std::vector<std::string>& program_options) {
  std::vector<std::string> words{sources[0].filename().string()};
  words.insert(words.end(), program_options.begin(), program_options.end());
  if (names_cpp(sources[0])) {
    const CppCode code = cpp_code_of(sources);
    const Toolchain toolchain(compiled.value_or(Aim::quick_start));
    platform::replace_process(toolchain.build(code, toolchain.preprocess(code)), words);
  }
  const auto program = load_or_complain(sources[0]);
  if (!program) return bad_usage;
  if (!compiled)
    return host::run_with_words(program_options, words[0], runner::interpreted(*program),
                                defaults_of(*program));
  const CppCode code = cpp_code_of(*program, *compiled);
  platform::replace_process(Toolchain(*compiled).build(code, code.port), words);
}

}  // namespace retrace::cli
