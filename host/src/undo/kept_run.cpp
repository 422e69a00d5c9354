#include <retrace/host/kept_run.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <map>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/file_system.hpp>
#include <sstream>

namespace retrace::undo {
namespace {

constexpr std::string_view format_name = "retrace-undo", format_version = "1", run_prefix = "run@";
constexpr std::array<std::string_view, 4> step_words{"made", "kept", "folder", "renamed"};  // by Step::Kind

std::string journal_line(std::string_view word, std::string_view first = "", std::string_view second = "") {
  std::ostringstream line;
  line << word << ' ' << std::quoted(first) << ' ' << std::quoted(second) << '\n';
  return line.str();
}

fs::path folder_for_drive(const fs::path& drive) {
  if (store_folder().empty()) throw std::runtime_error("neither HOME nor XDG_STATE_HOME names a folder");
  const fs::path real = dos::real_path(drive).value_or(fs::weakly_canonical(fs::absolute(drive)));
  std::string letter_or_server = real.root_name().string();
  std::erase_if(letter_or_server, [](char c) { return c == ':' || c == '\\'; });
  return store_folder() / letter_or_server / real.relative_path();
}

/// This includes runs that have been undone, because their folders may hold the files that the undo moved
/// away.
std::map<long, fs::path> numbered_runs(const fs::path& drive) {
  std::map<long, fs::path> runs;
  std::error_code none_yet;
  for (const fs::path& folder : fs::directory_iterator(folder_for_drive(drive), none_yet)) {
    const std::string name = folder.filename().string();
    if (name.starts_with(run_prefix)) runs[std::strtol(&name[run_prefix.size()], nullptr, 10)] = folder;
  }
  return runs;
}

}  // namespace

KeptRun KeptRun::read(const fs::path& folder) {
  KeptRun run{folder};
  std::ifstream journal(folder / journal_name, std::ios::binary);
  if (!journal) throw std::runtime_error("cannot read " + (folder / journal_name).string());
  std::string word, first, second;
  while (journal >> word >> std::quoted(first) >> std::quoted(second) && journal.get() == '\n') {
    if (run.whole_bytes == 0) {
      if (word != format_name || first != format_version)
        throw std::runtime_error(folder.string() + " was written by a newer Retrace; use that one");
      run.program = second;
    } else if (const auto* kind = std::ranges::find(step_words, word); kind != step_words.end()) {
      run.steps.push_back({static_cast<Step::Kind>(kind - step_words.begin()), first, second});
    } else if (word == "back" && !run.steps.empty()) {
      run.steps.pop_back();
    } else if (word == "left") {
      run.stamps_left.insert(first);
    } else if (word == "ended") {
      run.has_ended = true;
      run.is_routine = first == "routine";
    }
    run.whole_bytes = journal.tellg();
  }
  return run;
}

std::string first_line(const std::string& program) {
  return journal_line(format_name, format_version, program);
}

std::string line_for(const Step& step) {
  return journal_line(step_words.at(step.kind), step.path.string(), step.detail);
}

std::string back_line() { return journal_line("back"); }

std::string last_lines(const std::set<std::string>& stamps_left, bool is_routine) {
  std::string lines;
  for (const std::string& stamp : stamps_left) lines += journal_line("left", stamp);
  return lines + journal_line("ended", is_routine ? "routine" : "original");
}

std::string stamp_of(const fs::path& file) {
  std::error_code ignored;
  if (dos::host_entry(file).type != fs::file_type::regular) return "";
  const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(file, ignored));
  return fmt::format("{} {}",
                     std::chrono::duration_cast<std::chrono::nanoseconds>(written.time_since_epoch()).count(),
                     fs::file_size(file, ignored));
}

std::string copy_name(std::size_t number, const fs::path& file) {
  constexpr std::size_t longest = 200;
  const std::string name = file.filename().string();
  return name.size() <= longest ? fmt::format("{}-{}", number, name) : std::to_string(number);
}

fs::path store_folder() {
  if (platform::state_folder().empty()) return {};
  const fs::path folder = platform::state_folder() / "undo";
  std::error_code error;
  const fs::path real = fs::weakly_canonical(folder, error);
  return dos::real_path(folder).value_or(error ? folder : real);
}

std::vector<fs::path> runs_on(const fs::path& drive) {
  std::vector<fs::path> runs;
  for (const auto& [number, folder] : numbered_runs(drive)) {
    if (fs::exists(folder / journal_name)) runs.push_back(folder);
  }
  return runs;
}

fs::path make_run_folder(const fs::path& drive) {
  const fs::path parent = folder_for_drive(drive);
  fs::create_directories(parent);
  fs::permissions(store_folder(), fs::perms::owner_all);  // the originals may lie in a private folder
  const auto runs = numbered_runs(drive);
  for (long number = runs.empty() ? 1 : runs.rbegin()->first + 1;; ++number) {
    fs::path folder = parent / fmt::format("{}{}", run_prefix, number);
    if (fs::create_directory(folder)) return folder;
  }
}

}  // namespace retrace::undo
