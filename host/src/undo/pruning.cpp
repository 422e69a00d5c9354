#include "undo/pruning.hpp"

#include <algorithm>

namespace retrace::undo {
namespace {

constexpr int most_routine_runs = 50;
constexpr std::uintmax_t most_routine_bytes = std::uintmax_t{1} << 30;

std::vector<fs::path> newest_runs_first(const fs::path& drive) {
  std::vector<fs::path> runs = runs_on(drive);
  std::ranges::reverse(runs);
  return runs;
}

std::uintmax_t bytes_in(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder))
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  return bytes;
}

}  // namespace

bool is_routine(const KeptRun& run, const fs::path& drive) {
  std::set<std::string> unexplained;
  for (const Step& step : run.steps) {
    if (step.kind == Step::renamed) return false;  // the earlier runs' paths depend on it
    if (step.kind == Step::kept) unexplained.insert(stamp_of(run.folder / step.detail));
  }
  for (const fs::path& earlier : newest_runs_first(drive)) {
    if (unexplained.empty()) break;
    for (const std::string& stamp : KeptRun::read(earlier).stamps_left) unexplained.erase(stamp);
  }
  return unexplained.empty();
}

void prune_routine_runs(const fs::path& drive) {
  int count = 0;
  std::uintmax_t bytes = 0;
  for (const fs::path& folder : newest_runs_first(drive)) {
    // An undo that failed half way may have moved the user's files here.
    if (!KeptRun::read(folder).is_routine || fs::exists(folder / taken_away_name)) continue;
    bytes += bytes_in(folder);
    if (++count > most_routine_runs || bytes > most_routine_bytes) fs::remove_all(folder);
  }
}

}  // namespace retrace::undo
