#include <fmt/format.h>

#include <retrace/app/run.hpp>
#include <retrace/interpreter/interpreter.hpp>

#include "platform/child.hpp"
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

int interpret(const language::Program& program, std::vector<std::string> words) {
  std::vector<std::string> paths;
  std::vector<const char*> sources;
  std::vector<char*> arguments;
  paths.reserve(program.files.size());
  for (const auto& file : program.files)
    sources.push_back(paths.emplace_back(std::filesystem::absolute(file.name)).c_str());
  sources.push_back(nullptr);
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());

  interpreter::Interpreter interpreter(program);
  return app::run(static_cast<int>(arguments.size()), arguments.data(), [&] { interpreter.run(); },
                  {.adapter = program.wants_vga ? "vga" : nullptr, .sources = sources.data()});
}

/// The most that g++ 12 took for each statement and operand, in programs of 300 to 4,000 lines.
double gigabytes_to_compile(const language::Program& program, Way way) {
  double parts = 0;
  for_each_body(program, [&](const language::Body& body, const language::Procedure*) {
    for (const auto& statement : body.statements)
      for_each_part(statement, [&](const language::Expr&) { ++parts; });
    parts += static_cast<double>(body.statements.size());
  });
  return parts * (way == Way::optimized ? 40e-6 : 12e-6);
}

void check_size(const language::Program& program, Way way, const std::string& name) {
  constexpr double worth_saying = 1, too_much = 16;
  const double gigabytes = gigabytes_to_compile(program, way);
  if (gigabytes < worth_saying) return;
  const std::string message =
      fmt::format("compiling {} may take {:.0f} GB of memory; without {} it starts at once", name, gigabytes,
                  way == Way::optimized ? "--optimize" : "--compile");
  if (gigabytes > too_much) throw Failure(message);
  fmt::print(stderr, "retrace: {}\n", message);
}

}  // namespace

int run(const std::filesystem::path& source, Way way, const std::vector<std::string>& program_options) {
  const auto program = load_or_complain(source);
  if (!program) return bad_usage;
  std::vector<std::string> words{source.filename().string()};
  words.insert(words.end(), program_options.begin(), program_options.end());
  if (way == Way::interpreted) return interpret(*program, words);
  check_size(*program, way, words[0]);
  const Toolchain toolchain(way == Way::optimized);
  platform::become(
      toolchain.build(porter::port(*program, {.with_lines = true, .for_speed = way == Way::optimized}),
                      words[0]),
      words);
}

}  // namespace retrace::cli
