#include "program_chain.hpp"

#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <retrace/language/load.hpp>
#include <retrace/runtime/advice.hpp>

namespace retrace::runner {
namespace {

// A Place has 512 numbers for files, and the first program's includes may take half. Later programs reuse the
// rest in turn.
constexpr int first_later_file = 260;
constexpr int later_file_count = 512 - first_later_file;

// QBasic has dropped the old program before it reads the new one, so ON ERROR cannot catch a fault in that.
std::unique_ptr<const language::Program> load_next(const qb::detail::Handover& handover) {
  const auto find_include = [&](const std::string& /*includer*/, const std::string& included) {
    auto file = qb::detail::read_include(handover.name, code_page::from_utf8(included));
    return file ? language::SoughtFile{file->path, std::move(file->bytes)}
                : language::SoughtFile{.places = " was sought beside the program and on the drive"};
  };
  language::Loaded loaded = language::load_text(handover.file.bytes, handover.file.path, find_include);
  if (loaded.program) return std::move(loaded.program);
  std::string faults;
  for (const auto& each : loaded.diagnostics) faults += to_string(each);
  faults.pop_back();
  qb::detail::raise(qb::error::syntax_error, faults);
}

}  // namespace

void ProgramChain::run() {
  for (;;) {
    qb::detail::Handover next;
    try {
      return running().run();
    } catch (qb::detail::Handover& handover) {
      next = std::move(handover);
    }
    start(next);
  }
}

void ProgramChain::start(const qb::detail::Handover& handover) {
  auto checked = load_next(handover);
  std::vector<int> numbers;
  numbers.reserve(checked->files.size());
  for (const language::SourceFile& file : checked->files) numbers.push_back(number_for(file));
  qb::detail::prepare_for(handover, checked->adapter == "vga");
  later_ = interpreted(*checked, std::move(numbers), first_->inherited_hooks());
  later_checked_ = std::move(checked);
  set_watched(watched_);
}

int ProgramChain::number_for(const language::SourceFile& file) {
  later_sources_.insert(file.name);
  later_files_.resize(later_file_count);
  const auto is_it = [&](const auto& known) { return known.first == file.name; };
  auto index = std::ranges::find_if(later_files_, is_it) - later_files_.begin();
  if (index == later_file_count) index = later_files_seen_++ % later_file_count;
  later_files_[index] = {file.name, file.lines};
  return first_later_file + static_cast<int>(index);
}

Inspector::Listing ProgramChain::listing(int file) {
  if (!later_ || file < first_later_file) return first_->inspector().listing(file);
  const auto& [path, lines] = later_files_[file - first_later_file];
  return {std::filesystem::path(path).filename().string(), lines};
}

}  // namespace retrace::runner
