#include <retrace/app/run.hpp>
#include <retrace/interpreter/interpreter.hpp>

#include "platform/child.hpp"
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

int interpret(const language::Program& program, const lab::Runner& runner) {
  std::vector<std::string> paths;
  std::vector<const char*> sources;
  paths.reserve(program.files.size());
  for (const auto& file : program.files)
    sources.push_back(paths.emplace_back(std::filesystem::absolute(file.name)).c_str());
  sources.push_back(nullptr);

  interpreter::Interpreter interpreter(program);
  return runner([&] { interpreter.run(); }, {.adapter = program.wants_vga ? "vga" : nullptr,
                                             .sources = sources.data(),
                                             .inspector = &interpreter.inspector()});
}

int interpret(const language::Program& program, std::vector<std::string> words) {
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  return interpret(program, [&](const auto& body, const qb::Defaults& defaults) {
    return app::run(static_cast<int>(arguments.size()), arguments.data(), body, defaults);
  });
}

}  // namespace

lab::Subject subject_of(const std::filesystem::path& source) {
  const std::shared_ptr<const language::Program> program = load_or_complain(source);
  if (!program) return {};
  return [program](const lab::Runner& runner) { return interpret(*program, runner); };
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
  if (!compiled) return interpret(*program, words);
  const Code code = code_of(*program, *compiled);
  platform::become(Toolchain(*compiled).build(code, code.port), words);
}

}  // namespace retrace::cli
