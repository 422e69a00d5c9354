#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <retrace/emu/unicode.hpp>
#include <retrace/language/words.hpp>

#include <retrace/host/file_system.hpp>
#include <retrace/host/output_name.hpp>
#include "cache.hpp"
#include "exported_files.hpp"
#include "lab/output/markup.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

// As in web/src/engine/limits.ts.
constexpr std::uintmax_t most_drive_bytes = 32 << 20;
constexpr std::size_t most_drive_files = 2000;

constexpr std::string_view page_mark = "<!doctype html><!-- Retrace -->";

std::string empty_player() {
  for (const char* data : {RETRACE_TO_DATA, "../share"}) {
    const fs::path player = platform::own_file().parent_path() / data / "retrace/player.html";
    if (fs::exists(player)) return platform::contents_of(player);
  }
  throw Failure(
      "this copy of Retrace has no web player. Run `scripts/web --build` in Retrace's sources, which needs "
      "Emscripten and Node.js, and then use build/bin/retrace or install again");
}

bool is_exported_page(std::string_view bytes) { return bytes.starts_with(page_mark); }

/// As `Options` in web/src/engine/page.ts.
nlohmann::json as_json(const PageOptions& options) {
  return {{"cpu", options.cpu},
          {"adapter", options.adapter},
          {"cures", fmt::format("{}", fmt::join(options.cures, ","))},
          {"clock", options.clock},
          {"keys", options.keys}};
}

runner::Options checked_options(const PageOptions& given, const language::Program& program) {
  runner::SetupNames names;
  if (!given.cpu.empty()) names.cpu = given.cpu;
  names.adapter = !given.adapter.empty() ? given.adapter : program.wants_vga ? "vga" : "ega";
  if (!given.cures.empty()) names.cures = fmt::format("{}", fmt::join(given.cures, ","));
  if (!given.clock.empty()) names.clock = given.clock;
  runner::Options options{.keys = given.keys};
  names.apply_to(options);
  return options;
}

void check_packing(const std::map<std::string, fs::path>& files) {
  std::uintmax_t bytes = 0;
  for (const auto& [place, file] : files) {
    if (!text::is_utf8(place))
      throw Failure(fmt::format("the name of {} is not UTF-8; rename it", file.string()));
    if ((bytes += fs::file_size(file)) > most_drive_bytes)
      throw Failure(fmt::format("with {} the files are over {} MB, which is a page's limit", file.string(),
                                most_drive_bytes >> 20));
  }
  if (files.size() > most_drive_files)
    throw Failure(fmt::format("{} files are over a page's limit of {}", files.size(), most_drive_files));
}

// A script element ends at "</script" even within a string, so no "<" is left.
std::string as_script_data(const nlohmann::json& data) {
  return fmt::format("{}", fmt::join(language::split(data.dump(), '<'), "\\u003c"));
}

void print_left_behind(const ExportedFiles& exported, const fs::path& home, const fs::path& output) {
  constexpr std::size_t most_named = 100;
  std::vector<std::string> names = exported.left_behind(most_named + 2);
  std::erase_if(names, [&](const std::string& name) { return is_same_place(home / name, output); });
  if (names.empty()) return;
  fmt::print("Left behind in the program's folder:\n");
  for (std::size_t i = 0; i < std::min(names.size(), most_named); ++i)
    fmt::print("{:>10}  {}\n", "-", language::visible(names[i]));
  fmt::print("{}If the program needs one of these, name it with --add.\n",
             names.size() > most_named ? "There are more. " : "");
}

}  // namespace

int export_page(const fs::path& source, fs::path output, const std::vector<std::string>& added,
                const PageOptions& options) {
  const auto program = load_or_complain(source);
  if (!program) return bad_usage;
  const runner::Options trial_options = checked_options(options, *program);
  if (output.empty()) output = default_output(source, ".html", is_exported_page);
  check_output_name("-o", output, *program, {".html", ".htm"});
  const ExportedFiles exported(*program, added, TrialRun(*program, trial_options));
  auto files = exported.files();
  const bool holds_output =
      std::erase_if(files, [&](const auto& file) { return is_same_place(file.second, output); }) > 0;
  if (holds_output && !is_exported_page(platform::contents_of(output)))
    throw Failure(fmt::format("-o {} would overwrite one of the program's files", output.string()));
  check_packing(files);

  nlohmann::json game{{"program", source.filename().string()}, {"options", as_json(options)}};
  for (const auto& [place, file] : files)
    game["files"][place] = lab::data_uri("", platform::contents_of(file));
  for (const std::string& folder : exported.empty_folders()) game["files"][folder] = lab::data_uri("", "");
  std::string page = empty_player();
  constexpr std::string_view gap = "\"GAME\"";
  save(output, page.replace(page.find(gap), gap.size(), as_script_data(game)));

  if (!fs::is_regular_file(output)) return 0;  // it may be standard output
  fmt::print("{} holds the player and:\n", output.string());
  for (const auto& [place, file] : files)
    fmt::print("{:>10}  {}\n", fs::file_size(file), language::visible(place));
  for (const std::string& folder : exported.empty_folders())
    fmt::print("{:>10}  {}\n", "empty", language::visible(folder));
  print_left_behind(exported, source.parent_path(), output);
  return 0;
}

}  // namespace retrace::cli
