// The verbs of the `retrace` command. Each returns an exit status.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <retrace/language/port.hpp>
#include <retrace/runner/options.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include <retrace/host/run.hpp>
#include "code.hpp"

namespace retrace::cli {

constexpr int nothing_done = 1;
constexpr int pictures_differ = 1;
constexpr int bad_usage = 2;  // also for a source that has errors
constexpr int interrupted = 130;

/// Ends the command with this message and `bad_usage`.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Prints the errors and warnings. Null if there are errors.
std::unique_ptr<const language::Program> load_or_complain(const std::filesystem::path& source,
                                                          const std::vector<std::filesystem::path>& drive = {
                                                              "."});

/// Throws if the output is that source.
void protect_source(std::string_view option, const std::filesystem::path& output,
                    const std::filesystem::path& source);
/// Throws unless the name has one of the extensions, and is none of the program's sources.
void check_output_name(std::string_view option, const std::filesystem::path& output,
                       const language::Program& program, std::initializer_list<std::string_view> extensions);
/// The source's name with another extension, in the current folder. Throws if a file of that name exists and
/// Retrace did not make it.
std::filesystem::path default_output(const std::filesystem::path& source, std::string_view extension,
                                     bool (*is_ours)(std::string_view bytes));
/// Writes the whole file, or leaves what was there.
void save(const std::filesystem::path& name, std::string_view text);
/// The same, and keeps the file that was there for `retrace undo`, which lists it under `verb`.
void save_undoably(const std::string& verb, const std::filesystem::path& name, std::string_view text);

/// With an empty `output`, to standard output. A `depfile` tells Make or Ninja what the output was made from.
int port(const std::filesystem::path& source, const std::filesystem::path& output,
         const std::filesystem::path& depfile, const porter::Options& options);

/// The sources are one BASIC file, any number of C++ files, or a folder or an archive and perhaps a program
/// in it. A compiled program takes the place of this process.
int run(const std::vector<std::filesystem::path>& sources, std::optional<Aim> compiled,
        const std::vector<std::string>& program_options);

/// Runs a program in its own folder. For a disk with several, it opens their gallery in the browser.
int open_dropped(const std::filesystem::path& dropped);
/// Shows the planets, and says what to do.
int welcome();

/// Speaks the Debug Adapter Protocol on standard input and output.
int debug();

/// Prints the source as UTF-8 text, also that of a binary save. For an archive it prints the names of its
/// files, or the one that `inner` names.
int list(const std::filesystem::path& source, const std::string& inner);

struct BuildOptions {
  bool for_windows = false;
  bool packs = false;
  std::vector<std::string> added{};  // these are packed too
};

/// Makes one executable of such sources. Here and for a page, an empty `output` means the default name.
int build(const std::vector<std::filesystem::path>& sources, std::filesystem::path output,
          const BuildOptions& options);

/// What a page is told. An empty name leaves the choice to the program, or to the page.
struct PageOptions {
  std::string title, cpu, adapter, clock, keys;
  std::vector<std::string> cures;
};

/// Makes one web page of the player, the program and its files. The sources are as for `run`, or else a .wasm
/// file that was linked with the page's kit.
int export_page(const std::vector<std::filesystem::path>& sources, std::filesystem::path output,
                const std::vector<std::string>& added, const PageOptions& options);

/// Makes a web site of all programs in a folder or an archive.
int gallery(const std::filesystem::path& source, const std::filesystem::path& site);

/// For these two, the words are the programs and the options of any run.
int cure(std::vector<std::string> words, const std::filesystem::path& output);
int compare(std::vector<std::string> words, std::filesystem::path output);

/// Puts back what the last run on the drive changed or deleted, or lists all such runs.
int undo_run(std::filesystem::path drive, bool only_list);

}  // namespace retrace::cli
