#include <retrace/host/child.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/run_program.hpp>

#include "disk.hpp"
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {

int run(const std::vector<std::filesystem::path>& sources, std::optional<Aim> compiled,
        const std::vector<std::string>& program_options) {
  std::filesystem::path source = sources[0];
  runner::Options given;
  if (is_disk(source)) {
    const std::filesystem::path& disk = sources[0];
    given.drive = host::is_archive(disk) ? host::drive_of_archive(disk) : disk;
    given.starts_in_own_folder = true;
    if (dos::names_floppy_image(disk)) given.mounts.push_back({"A:", *given.drive});
    source = choose_program(disk, *given.drive, sources.size() > 1 ? sources[1].string() : "");
  }
  const std::string name = source.filename().string();
  const auto start = [&](const std::filesystem::path& executable) {
    std::vector<std::string> words{name};
    if (given.drive) words.insert(words.end(), {"--drive", given.drive->string(), "--start-in-own-folder"});
    for (const auto& [dos_folder, folder] : given.mounts)
      words.insert(words.end(), {"--mount", dos_folder + '=' + folder.string()});
    words.insert(words.end(), program_options.begin(), program_options.end());
    return platform::run_in_place(executable, words);
  };
  if (names_cpp(source)) {
    const CppCode code = cpp_code_of(sources);
    const Toolchain toolchain(compiled.value_or(Aim::quick_start));
    return start(toolchain.build(code, toolchain.preprocess(code)));
  }

  const auto parsed = host::parse_command_line(program_options, {.name = name, .run = given}, {});
  if (const auto* status = std::get_if<host::ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<host::CommandLine>(parsed);
  const auto program = load_or_complain(source, folders_of_drive(options.run));
  if (!program) return bad_usage;
  if (compiled) {
    const CppCode code = cpp_code_of(*program, *compiled);
    return start(Toolchain(*compiled).build(code, code.port));
  }
  const platform::SignalGuard signals;
  return host::run_program(options, runner::interpreted(*program));
}

}  // namespace retrace::cli
