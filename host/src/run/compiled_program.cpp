#include <algorithm>
#include <array>
#include <deque>
#include <retrace/dos/fingerprint.hpp>
#include <retrace/host/compiled_program.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/language/load.hpp>
#include <retrace/runtime.hpp>

#include "platform/line_table.hpp"

namespace retrace::host {
namespace {

namespace fs = std::filesystem;

class CompiledProgram final : public runner::Program, Inspector {
 public:
  CompiledProgram(void (*function)(), const qb::Defaults& defaults, const fs::path& home)
      : function_(function), fingerprint_(defaults.fingerprint != nullptr ? defaults.fingerprint : "") {
    for (auto source = defaults.sources; source != nullptr && *source != nullptr; ++source)
      files_.push_back({sources_.emplace_back(home / *source)});
  }

  void run() override { function_(); }
  Inspector& inspector() override { return *this; }
  std::vector<fs::path> sources() const override { return sources_; }

  std::string fingerprint() const override {
    return fingerprint_.empty() ? fingerprint_of(platform::contents_of(platform::own_file())) : fingerprint_;
  }

 private:
  struct File {
    fs::path path;
    std::optional<std::vector<std::string>> lines{};  // once they were needed
  };

  bool is_port() const { return !sources_.empty(); }

  Place place() override { return is_port() ? detail::meter.place : place_at(running_line()); }

  Place place_of(const qb::Error& error) override {
    if (error.place().is_known()) return error.place();
    return place_at(first_line_among({error.callers(), qb::Error::max_callers}));
  }

  Inspection look() override {
    if (last_) return *last_;
    if (is_port()) return {.place = place(), .remark = "To see the values here, run it interpreted."};
    const platform::CodeLine* const line = running_line();
    if (!table_) return {.remark = "The source shows here with -g, if Retrace was built with libdw."};
    return {.place = place_at(line),
            .routine = line != nullptr ? line->function : "",
            .remark = "gdb shows the values."};
  }

  Listing listing(int number) override {
    if (number >= std::ssize(files_)) return {};
    auto& [path, lines] = files_[number];
    std::error_code ignored;
    if (!lines)
      lines = is_regular_file(path, ignored) ? language::list_file(path).lines : std::vector<std::string>();
    return {path.filename().string(), *lines};
  }

  void set_watched(bool watched) override { watched_ = watched; }

  void stopping() override {
    if (!watched_) return;
    last_ = look();
    last_->ended = true;
  }

  const platform::CodeLine* running_line() {
    std::array<void*, 48> callers{};
    if (const auto capture = qb::this_process().capture_callers) capture(callers);
    return first_line_among(callers);
  }

  const platform::CodeLine* first_line_among(std::span<void* const> callers) {
    if (!std::exchange(has_sought_table_, true)) table_ = platform::open_line_table();
    for (const void* caller : callers) {
      if (!table_ || caller == nullptr) break;
      if (const auto& line = table_->users_line(caller)) return &*line;
    }
    return nullptr;
  }

  Place place_at(const platform::CodeLine* line) {
    if (line == nullptr) return {};
    const auto is_it = [&](const File& file) { return file.path.string() == line->file; };
    const auto number = std::ranges::find_if(files_, is_it) - files_.begin();
    if (number == std::ssize(files_)) files_.push_back({line->file});
    return {line->line, static_cast<int>(number)};
  }

  void (*function_)();
  std::string fingerprint_;
  std::vector<fs::path> sources_;
  std::deque<File> files_;
  std::unique_ptr<platform::LineTable> table_;
  bool has_sought_table_ = false;
  bool watched_ = false;
  std::optional<Inspection> last_;
};

}  // namespace

std::unique_ptr<runner::Program> compiled(void (*function)(), const qb::Defaults& defaults,
                                          const fs::path& home) {
  return std::make_unique<CompiledProgram>(function, defaults, home);
}

}  // namespace retrace::host
