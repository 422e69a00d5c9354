#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <set>
#include <sstream>

#include <retrace/dos/storage.hpp>
#include <retrace/host/archives.hpp>
#include <retrace/host/command_line.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/output_name.hpp>
#include "exported_files.hpp"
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
  return (bytes.starts_with("\177ELF") || bytes.starts_with("MZ")) &&
         bytes.find(host::program_description) != bytes.npos;
}

/// A compile takes long, so the output's name is checked before it starts.
void check_executable_name(const fs::path& output, const std::set<fs::path>& sources) {
  for (const fs::path& source : sources) protect_source("-o", output, source);
  std::error_code ignored;
  if (names_source(output) || names_source(fs::weakly_canonical(output, ignored)))
    throw Failure(
        fmt::format("-o {}: that names a source; give the executable another name", output.string()));
  const OutputFile trial(output);
}

std::string as_packed(const ExportedFiles& exported) {
  constexpr dos::ArchiveLimits limits;
  constexpr std::size_t room_for_program = 28 << 20;
  std::vector<dos::ArchivedFile> files;
  std::uintmax_t bytes = room_for_program;
  for (const auto& [place, file] : exported.files()) {
    if ((bytes += file_size(file)) > limits.bytes || files.size() == limits.files)
      throw Failure(fmt::format("with {} the files are over the limit of {} MB in {} files", place,
                                (limits.bytes - room_for_program) >> 20, limits.files));
    files.push_back(
        {place, platform::contents_of(file), dos::FileDate::of(dos::host_storage()->written_at(file))});
  }
  for (const std::string& folder : exported.empty_folders()) files.push_back({folder, "", {}});
  return files.empty() ? "" : host::packed_for_executable(files);
}

void copy_to_output(const fs::path& program, std::string_view packed, const fs::path& output) {
  const platform::SignalGuard signals;  // so that no draft is left behind
  OutputFile file(output);
  file.write(platform::contents_of(program));
  file.write(packed);
  if (fs::is_regular_file(file.draft())) {
    // Everyone who may read the file may also run it.
    const auto mode = static_cast<unsigned>(fs::status(file.draft()).permissions());
    fs::permissions(file.draft(), static_cast<fs::perms>((mode & 0444) >> 2), fs::perm_options::add);
  }
  file.commit();
}

}  // namespace

int build(const std::vector<fs::path>& sources, fs::path output, const BuildOptions& options) {
  const Target target = options.for_windows || extension_of(output) == ".exe" ? Target::windows : this_system;
  if (output.empty())
    output = default_output(sources[0], target == Target::windows ? ".exe" : "", is_built_program);
  if (target == Target::windows) require_extension("-o", output, {".exe"});
  const bool is_cpp = sources.size() > 1 || names_cpp(sources[0]),
             packs = options.packs || !options.added.empty();
  const auto program = is_cpp ? nullptr : load_or_complain(sources[0]);
  if (!is_cpp && !program) return bad_usage;
  const CppCode code = is_cpp ? cpp_code_of(sources) : cpp_code_of(*program, Aim::giving_away);
  const Toolchain toolchain(Aim::giving_away, target);
  const std::string text = is_cpp ? toolchain.preprocess(code) : code.port;

  std::set<fs::path> inputs = is_cpp ? files_in(text) : std::set<fs::path>();
  if (program) {
    for (const language::SourceFile& file : program->files) inputs.insert(file.name);
  }
  std::optional<ExportedFiles> exported;
  if (packs) {
    is_cpp ? exported.emplace(sources, options.added)
           : exported.emplace(*program, options.added, TrialRun(*program, {}));
    exported->leave_out(output, is_built_program);
  }
  check_executable_name(output, inputs);
  const std::string packed = exported ? as_packed(*exported) : "";
  copy_to_output(toolchain.build(code, text), packed, output);
  if (exported) exported->print("the program", output);
  return 0;
}

}  // namespace retrace::cli
