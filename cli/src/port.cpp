#include <fmt/format.h>

#include <cstdio>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/language/load.hpp>

#include "record/output_name.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

void check_output_name(const fs::path& output, const language::Program& program) {
  for (const language::SourceFile& input : program.files) {
    if (is_same_place(input.name, output))
      throw Failure(fmt::format("-o {} would overwrite the source", output.string()));
  }
  require_extension("-o", output, {".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h"});
}

}  // namespace

std::unique_ptr<const language::Program> load_or_complain(const fs::path& source) {
  language::Loaded loaded = language::load_file(source);
  for (const auto& each : loaded.diagnostics) fmt::print(stderr, "{}", to_string(each));
  return std::move(loaded.program);
}

int port(const fs::path& source, const fs::path& output, const porter::Options& options) {
  const auto program = load_or_complain(source);
  if (!program) return bad_usage;
  const std::string cpp = porter::port(*program, options);
  if (output.empty()) {
    std::fwrite(cpp.data(), 1, cpp.size(), stdout);
    return 0;
  }
  check_output_name(output, *program);
  const platform::SignalGuard signals;  // so that no draft is left behind
  OutputFile file(output);
  file.write(cpp);
  file.commit();
  return 0;
}

}  // namespace retrace::cli
