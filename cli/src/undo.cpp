// `retrace undo`: takes the steps of a run's journal back, the last one first.
#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

#include <retrace/dos/host_entry.hpp>
#include <retrace/host/archives.hpp>
#include <retrace/host/durable_files.hpp>
#include <retrace/host/kept_run.hpp>
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;
using undo::KeptRun;
using undo::Step;

bool is_taken(const fs::path& path) { return dos::host_entry(path).exists(); }

bool is_real_folder(const fs::path& path) { return dos::host_entry(path).type == fs::file_type::directory; }

/// The name itself, or else the name with a number added.
fs::path free_name(const fs::path& name) {
  fs::path path = name;
  for (int number = 2; is_taken(path); ++number) path = fmt::format("{}-{}", name.string(), number);
  return path;
}

std::string shown(const fs::path& path) {
  const fs::path relative = path.lexically_relative(fs::current_path());
  return language::visible((relative.empty() || *relative.begin() == ".." ? path : relative).string());
}

std::string title_of(const KeptRun& run) {
  const auto ended = std::chrono::file_clock::to_sys(fs::last_write_time(run.folder / undo::journal_name));
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(ended).time_since_epoch().count();
  return fmt::format("{}, {:%Y-%m-%d %H:%M:%S}", language::visible(run.program), *std::localtime(&seconds));
}

class Undoing {
 public:
  explicit Undoing(const fs::path& folder)
      : log_(std::in_place, folder / undo::journal_name), run_(KeptRun::read(folder)) {}

  // Each step is ticked off in the journal, so that an undo that fails half way can go on later.
  void run() {
    fmt::print("Undoing {}\n", title_of(run_));
    fs::resize_file(run_.folder / undo::journal_name, run_.whole_bytes);
    for (; !run_.steps.empty(); run_.steps.pop_back()) {
      take_back(run_.steps.back());
      log_->append(undo::back_line());
    }
    fs::remove(run_.folder / undo::journal_name);
    log_.reset();  // Windows keeps the name until then
    for (const fs::path& copy : fs::directory_iterator(run_.folder)) {
      if (copy != taken_away()) fs::remove(copy);
    }
    if (!is_taken(taken_away())) return void(fs::remove(run_.folder));
    fmt::print("What the run had written is now in {}\n", taken_away().string());
  }

 private:
  fs::path taken_away() const { return run_.folder / undo::taken_away_name; }

  void take_back(const Step& step) {
    switch (step.kind) {
      case Step::made: return remove_made(step.path);
      case Step::kept: return restore_file(step.path, run_.folder / step.detail);
      case Step::folder: return restore_folder(step.path, fs::perms(std::stoi(step.detail, nullptr, 8)));
      case Step::renamed: return restore_name(step.path, step.detail);
    }
  }

  void remove_made(const fs::path& path) {
    // If a link has since taken the place of a folder on the way, this is some other file.
    if (!is_taken(path) || dos::real_path(path.parent_path()) != path.parent_path()) return;
    if (is_newer(path)) return fmt::print("  left      {}, which has changed since\n", shown(path));
    clear(path);
    fmt::print("  removed   {}\n", shown(path));
  }

  void restore_file(const fs::path& path, const fs::path& copy) {
    fs::create_directories(path.parent_path());
    const fs::path draft = free_name(path.parent_path() / ".retrace-undo");
    platform::copy_durably(copy, draft);
    try {
      clear(path);
      fs::rename(draft, path);
    } catch (const std::system_error&) {
      fs::remove(draft);
      throw;
    }
    run_.stamps_left.insert(undo::stamp_of(path));
    fmt::print("  restored  {}\n", shown(path));
  }

  void restore_folder(const fs::path& path, fs::perms mode) {
    if (!is_real_folder(path)) clear(path);
    fs::create_directories(path);
    fs::permissions(path, mode);
    fmt::print("  restored  {}/\n", shown(path));
  }

  void restore_name(const fs::path& path, const fs::path& renamed) {
    if (!is_taken(renamed)) return;
    fs::create_directories(path.parent_path());
    clear(path);
    fs::rename(renamed, path);
    fmt::print("  renamed   {} back to {}\n", shown(renamed), shown(path));
  }

  /// Whether the path is, or holds, something that has changed since the run. After a killed run that cannot
  /// be known.
  bool is_newer(const fs::path& path) const {
    if (is_real_folder(path)) return !fs::is_empty(path);
    return run_.has_ended && !dos::link_target(path) && !run_.stamps_left.contains(undo::stamp_of(path));
  }

  /// Moves whatever is at the path out of the way. A later change stays beside it, and what the run wrote
  /// goes to the store.
  void clear(const fs::path& path) {
    if (!is_taken(path)) return;
    if (is_newer(path)) {
      const fs::path aside = free_name(path.string() + ".newer");
      fs::rename(path, aside);
      return fmt::print("  kept      {} as {}, because it has changed since\n", shown(path), shown(aside));
    }
    if (!is_real_folder(path)) {
      fs::create_directories(taken_away());
      platform::copy_durably(path, free_name(taken_away() / undo::copy_name(run_.steps.size(), path)));
    }
    fs::remove(path);
  }

  std::optional<platform::LogFile> log_;
  KeptRun run_;
};

void print_runs(const std::vector<KeptRun>& runs) {
  for (const KeptRun& run : runs) {
    fmt::print("{}, kept in {}\n", title_of(run), run.folder.string());
    for (const Step& step : run.steps) {
      if (step.kind != Step::made) fmt::print("  {}\n", shown(step.path));
    }
  }
}

}  // namespace

int undo_run(fs::path drive, bool only_list) {
  if (host::is_archive(drive)) drive = host::drive_of_archive(drive);
  std::vector<KeptRun> runs;
  for (const fs::path& folder : undo::runs_on(drive)) {
    if (KeptRun run = KeptRun::read(folder); !run.steps.empty()) runs.insert(runs.begin(), std::move(run));
  }
  if (runs.empty()) {
    fmt::print(only_list ? stdout : stderr,
               "Nothing to undo: no run has changed or deleted a file with {} as its drive.\n",
               fs::weakly_canonical(fs::absolute(drive)).string());
    return only_list ? 0 : nothing_done;
  }
  if (only_list) return print_runs(runs), 0;
  try {
    Undoing(runs[0].folder).run();
  } catch (const std::system_error& failure) {
    if (failure.code() == std::errc::operation_would_block)
      throw Failure(fmt::format("{} is still running there; end it first", runs[0].program));
    throw Failure(
        fmt::format("{}\nNothing is lost. Mend that, and `retrace undo` goes on from here. The old files "
                    "are in {}",
                    failure.what(), runs[0].folder.string()));
  }
  if (runs.size() > 1) fmt::print("To go further back, to before {}, undo again.\n", title_of(runs[1]));
  return 0;
}

}  // namespace retrace::cli
