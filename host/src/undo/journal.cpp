#include <retrace/host/journal.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include <retrace/dos/folder_tree.hpp>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/durable_files.hpp>
#include <retrace/host/kept_run.hpp>
#include "undo/pruning.hpp"

namespace retrace::undo {
namespace {

using dos::lies_in;

constexpr std::uintmax_t most_bytes_of_a_run = std::uintmax_t{1} << 30;

std::string quoted_for_shell(const fs::path& path) {
  if (dos::host_is_windows) return fmt::format("\"{}\"", path.string());
  std::string word(1, '\'');
  for (const char c : path.string()) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

class StoredJournal final : public RunJournal {
 public:
  StoredJournal(const fs::path& drive, const std::string& program)
      : drive_(dos::real_path(drive).value_or("")), unwritten_(first_line(program)) {}

  void before_change(const fs::path& path) override {
    if (touched_.contains(path)) return;
    require_outside_store(path);
    const dos::HostEntry entry = dos::host_entry(path);
    if (!entry.exists()) {
      write({Step::made, path});
    } else if (entry.type == fs::file_type::directory) {
      write_loss(
          {Step::folder, path, fmt::format("{:o}", static_cast<unsigned>(fs::status(path).permissions()))});
    } else {
      keep(path, entry.type == fs::file_type::regular ? fs::file_size(path) : 0);
    }
    touched_[path] = entry.exists() ? Origin::older : Origin::this_run;
  }

  std::error_code rename_folder(const fs::path& from, const fs::path& to) override {
    require_outside_store(from);
    require_outside_store(to);
    const Step step{Step::renamed, from, to.string()};
    const auto known = touched_.find(from);
    const bool is_loss = known == touched_.end() || known->second == Origin::older;
    is_loss ? write_loss(step) : write(step);
    std::error_code failure;
    fs::rename(from, to, failure);
    if (failure) {
      write_line(back_line());
      if (is_loss) losses_.pop_back();
      return failure;
    }
    take_touched_in(to);
    for (const auto& [path, origin] : take_touched_in(from))
      touched_[path == from ? to : to / path.lexically_relative(from)] = origin;
    return {};
  }

  std::string finish() override {
    if (!log_) return "";
    std::error_code ignored;
    if (losses_.empty()) return log_.reset(), fs::remove_all(folder_, ignored), "";
    try {
      std::set<std::string> stamps;
      for (const auto& [path, origin] : touched_) stamps.insert(stamp_of(path));
      stamps.erase("");
      log_->append(last_lines(stamps, is_routine(KeptRun::read(folder_), drive_)));
      log_.reset();
      prune_routine_runs(drive_);
    } catch (const std::runtime_error&) {
      // Without its last lines the run can still be undone, and is never pruned.
    }
    return summary();
  }

 private:
  enum class Origin { older, this_run };
  using Touched = std::map<fs::path, Origin>;

  void require_outside_store(const fs::path& path) const {
    if (!store_.empty() && (lies_in(path, store_) || (lies_in(store_, path) && fs::exists(path))))
      throw std::runtime_error(store_.string() +
                               " holds the old files of all runs, so no program may change it");
  }

  void require_room(std::uintmax_t bytes) const {
    if (bytes_ + bytes > most_bytes_of_a_run)
      throw std::runtime_error("at most 1 GB of old files is kept for one run; --scratch needs none kept");
  }

  void open_log() {
    if (log_) return;
    try {
      if (folder_.empty()) folder_ = make_run_folder(drive_);
      log_.emplace(folder_ / journal_name);
    } catch (const std::runtime_error& failure) {
      const auto* const of_files = dynamic_cast<const fs::filesystem_error*>(&failure);
      throw std::runtime_error(fmt::format(
          "{}; set XDG_STATE_HOME to a folder where old files can be kept",
          of_files != nullptr ? store_.string() + ": " + of_files->code().message() : failure.what()));
    }
  }

  void keep(const fs::path& path, std::uintmax_t size) {
    require_room(size);
    open_log();
    const std::string copy = copy_name(++copies_, path);
    platform::copy_durably(path, folder_ / copy);
    bytes_ += size;
    write_loss({Step::kept, path, copy});
  }

  void write(const Step& step) { write_line(line_for(step)); }

  void write_loss(const Step& step) {
    open_log();
    write(step);
    log_->sync();
    losses_.push_back(step.path);
  }

  void write_line(const std::string& line) {
    require_room(line.size());
    if (log_) {
      log_->append(unwritten_ + line);
      unwritten_.clear();
    } else {
      unwritten_ += line;
    }
    bytes_ += line.size();
  }

  Touched take_touched_in(const fs::path& folder) {
    Touched taken;
    for (auto next = touched_.lower_bound(folder); next != touched_.end() && lies_in(next->first, folder);)
      taken.insert(touched_.extract(next++));
    return taken;
  }

  std::string summary() const {
    std::error_code ignored;
    const fs::path& first = losses_.front();
    const std::string name = (lies_in(first, drive_) ? first.lexically_relative(drive_) : first).string();
    return fmt::format(
        "changed or deleted {}{}; `retrace undo{}` puts {} back, from {}", name,
        losses_.size() > 1 ? fmt::format(" and {} more", losses_.size() - 1) : "",
        drive_ == fs::current_path(ignored) ? "" : fmt::format(" {}", quoted_for_shell(drive_)),
        losses_.size() > 1 ? "them" : "it", folder_.string());
  }

  fs::path drive_;
  fs::path store_ = store_folder();
  fs::path folder_;
  std::optional<platform::LogFile> log_;
  std::string unwritten_;         // the lines from before there was a log
  Touched touched_;               // the journal has a step for each, so further changes need none
  std::vector<fs::path> losses_;  // what existed before the run
  std::size_t copies_ = 0;
  std::uintmax_t bytes_ = 0;
};

}  // namespace

std::unique_ptr<RunJournal> RunJournal::open(const fs::path& drive, const std::string& program) {
  return std::make_unique<StoredJournal>(drive, program);
}

}  // namespace retrace::undo
