#include <filesystem>
#include <retrace/app/run.hpp>
#include <retrace/interpreter/interpreter.hpp>
#include <retrace/interpreter/start.hpp>

namespace retrace::interpreter {

int hand_to(const Runner& runner, const language::Program& program) {
  std::vector<std::string> paths;
  std::vector<const char*> sources;
  paths.reserve(program.files.size());
  for (const auto& file : program.files)
    sources.push_back(paths.emplace_back(std::filesystem::absolute(file.name)).c_str());
  sources.push_back(nullptr);

  Interpreter interpreter(program);
  return runner([&] { interpreter.run(); }, {.adapter = program.wants_vga ? "vga" : nullptr,
                                             .sources = sources.data(),
                                             .inspector = &interpreter.inspector()});
}

int start(const language::Program& program, std::vector<std::string> words) {
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  const auto run = [&](const auto& body, const qb::Defaults& defaults) {
    return app::run(static_cast<int>(arguments.size()), arguments.data(), body, defaults);
  };
  return hand_to(run, program);
}

}  // namespace retrace::interpreter
