#include "succession.hpp"

#include <algorithm>
#include <utility>

namespace qb::detail {
namespace {

// A Place has 512 numbers for files, and the first program's includes may take half. The rest go round.
constexpr int first_later_file = 260;
constexpr int later_files = 512 - first_later_file;

}  // namespace

Succession::Succession(const Options& options)
    : compiled_(retrace::inspect_compiled_program(options.sources)),
      first_(options.inspector != nullptr ? *options.inspector : *compiled_),
      paths_(options.sources) {}

void Succession::run(const std::function<void()>& first) {
  for (;;) {
    std::shared_ptr<NextProgram> next;
    try {
      return later_ ? later_->run() : first();
    } catch (Handover& handover) {
      next = std::move(handover.next);
    }
    running_ = &next->prepare(*this);
    running_->set_watched(watched_);
    later_ = std::move(next);
  }
}

int Succession::number(const std::filesystem::path& file, const std::vector<std::string>& lines) {
  paths_.resize(first_later_file + later_files);
  later_lines_.resize(later_files);
  const auto later = paths_.begin() + first_later_file;
  auto index = std::find(later, paths_.end(), file) - later;
  if (index == later_files) index = later_files_seen_++ % later_files;
  later[index] = file;
  later_lines_[index] = lines;
  return first_later_file + static_cast<int>(index);
}

retrace::Inspector::Listing Succession::listing(int file) {
  if (!later_ || file < first_later_file) return first_.listing(file);
  return {paths_[file].filename().string(), later_lines_[file - first_later_file]};
}

void Succession::set_watched(bool watched) { running_->set_watched(watched_ = watched); }

}  // namespace qb::detail
