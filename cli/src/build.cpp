#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <set>
#include <sstream>

#include <retrace/host/command_line.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/output_name.hpp>
#include "cache.hpp"
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

/// Every file that the preprocessor read has a line like: # 1 "name"
std::set<fs::path> files_in(const std::string& preprocessed) {
  std::set<fs::path> files;
  std::istringstream lines(preprocessed);
  for (std::string line, name; std::getline(lines, line);) {
    if (line.starts_with("# 1 ") && std::istringstream(line.substr(4)) >> std::quoted(name))
      files.insert(name);
  }
  return files;
}

bool is_built_program(std::string_view bytes) {
  return bytes.starts_with("\177ELF") && bytes.find(host::program_description) != bytes.npos;
}

/// A compile takes long, so the output's name is checked before it starts.
void check_executable_name(const fs::path& output, const std::set<fs::path>& sources) {
  for (const fs::path& source : sources) {
    if (is_same_place(source, output))
      throw Failure(fmt::format("-o {} would overwrite the source {}", output.string(), source.string()));
  }
  std::error_code ignored;
  if (names_source(output) || names_source(fs::weakly_canonical(output, ignored)))
    throw Failure(
        fmt::format("-o {}: that names a source; give the executable another name", output.string()));
  const OutputFile trial(output);
}

void copy_to_output(const fs::path& program, const fs::path& output) {
  const platform::SignalGuard signals;  // so that no draft is left behind
  OutputFile file(output);
  file.write(platform::contents_of(program));
  if (fs::is_regular_file(file.draft())) {
    // Everyone who may read the file may also run it.
    const auto mode = static_cast<unsigned>(fs::status(file.draft()).permissions());
    fs::permissions(file.draft(), static_cast<fs::perms>((mode & 0444) >> 2), fs::perm_options::add);
  }
  file.commit();
}

}  // namespace

int build(const std::vector<fs::path>& sources, fs::path output) {
  if (output.empty()) output = default_output(sources[0], "", is_built_program);
  if (sources.size() > 1 || names_cpp(sources[0])) {
    const CppCode code = cpp_code_of(sources);
    const Toolchain toolchain(Aim::giving_away);
    const std::string text = toolchain.preprocess(code);
    check_executable_name(output, files_in(text));
    copy_to_output(toolchain.build(code, text), output);
    return 0;
  }
  const auto program = load_or_complain(sources[0]);
  if (!program) return bad_usage;
  std::set<fs::path> files;
  for (const language::SourceFile& file : program->files) files.insert(file.name);
  check_executable_name(output, files);
  const CppCode code = cpp_code_of(*program, Aim::giving_away);
  copy_to_output(Toolchain(Aim::giving_away).build(code, code.port), output);
  return 0;
}

}  // namespace retrace::cli
