#include <retrace/interpreter/start.hpp>

#include "platform/child.hpp"
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {

lab::Subject subject_of(const std::filesystem::path& source) {
  const std::shared_ptr<const language::Program> program = load_or_complain(source);
  if (!program) return {};
  return [program](const lab::Runner& runner) { return interpreter::hand_to(runner, *program); };
}

int run(const std::vector<std::filesystem::path>& sources, std::optional<Aim> compiled,
        const std::vector<std::string>& program_options) {
  std::vector<std::string> words{sources[0].filename().string()};
  words.insert(words.end(), program_options.begin(), program_options.end());
  if (names_cpp(sources[0])) {
    const Code code = code_of(sources);
    const Toolchain toolchain(compiled.value_or(Aim::quick_start));
    platform::become(toolchain.build(code, toolchain.preprocess(code)), words);
  }
  const auto program = load_or_complain(sources[0]);
  if (!program) return bad_usage;
  if (!compiled) return interpreter::start(*program, words);
  const Code code = code_of(*program, *compiled);
  platform::become(Toolchain(*compiled).build(code, code.port), words);
}

}  // namespace retrace::cli
