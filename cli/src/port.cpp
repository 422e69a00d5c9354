#include <fmt/format.h>

#include <cstdio>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/language/load.hpp>

#include <retrace/host/archives.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/journal.hpp>
#include <retrace/host/output_name.hpp>
#include "cache.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

std::string spelled_for_make(const fs::path& file) {
  std::string text;
  for (const char letter : fs::absolute(file).string()) {
    if (letter == ' ' || letter == '#') text += '\\';
    if (letter == '$') text += '$';
    text += letter;
  }
  return text;
}

std::string make_rule(const fs::path& output, const language::Program& program) {
  std::string rule = spelled_for_make(output) + ':';
  for (const language::SourceFile& input : program.files) rule += ' ' + spelled_for_make(input.name);
  return rule + '\n';
}

}  // namespace

void protect_source(std::string_view option, const fs::path& output, const fs::path& source) {
  if (is_same_place(source, output))
    throw Failure(
        fmt::format("{} {} would overwrite the source {}", option, output.string(), source.string()));
}

void check_output_name(std::string_view option, const fs::path& output, const language::Program& program,
                       std::initializer_list<std::string_view> extensions) {
  for (const language::SourceFile& input : program.files) protect_source(option, output, input.name);
  require_extension(option, output, extensions);
}

fs::path default_output(const fs::path& source, std::string_view extension,
                        bool (*is_ours)(std::string_view bytes)) {
  fs::path name = source.stem().concat(extension);
  if (fs::exists(fs::symlink_status(name)) && !is_ours(platform::contents_of(name))) {
    throw Failure(
        fmt::format("{} exists, and Retrace did not make it; choose another name with -o", name.string()));
  }
  return name;
}

void save(const fs::path& name, std::string_view text) {
  const platform::SignalGuard signals;  // so that no draft is left behind
  OutputFile file(name);
  file.write(text);
  file.commit();
}

void save_undoably(const std::string& verb, const fs::path& name, std::string_view text) {
  const auto journal = undo::RunJournal::open(".", verb);
  if (fs::is_regular_file(name) && platform::contents_of(name) != text)
    journal->before_change(dos::existing_path(name));
  save(name, text);
  if (const std::string changes = journal->finish(); !changes.empty())
    fmt::print(stderr, "retrace: {}\n", changes);
}

std::unique_ptr<const language::Program> load_or_complain(const fs::path& source,
                                                          const std::vector<fs::path>& drive) {
  if (host::is_archive(source))
    throw Failure(
        fmt::format("{} is an archive, which only run, list, export and gallery take. For one of its "
                    "programs as text, use: retrace list {} PROGRAM.BAS",
                    source.string(), source.string()));
  language::Loaded loaded = language::load_file(source, drive);
  for (const auto& each : loaded.diagnostics) fmt::print(stderr, "{}", to_string(each));
  return std::move(loaded.program);
}

int port(const fs::path& source, const fs::path& output, const fs::path& depfile,
         const porter::Options& options) {
  const auto program = load_or_complain(source);
  if (!program) return bad_usage;
  const std::string cpp = porter::port(*program, options);
  if (output.empty()) {
    std::fwrite(cpp.data(), 1, cpp.size(), stdout);
    return 0;
  }
  check_output_name("-o", output, *program, {".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h"});
  if (!depfile.empty()) {
    check_output_name("--depfile", depfile, *program, {".d"});
    save(depfile, make_rule(output, *program));
  }
  // The older port may have been edited by hand, unless a build system asks for this one.
  depfile.empty() ? save_undoably("retrace port", output, cpp) : save(output, cpp);
  return 0;
}

}  // namespace retrace::cli
