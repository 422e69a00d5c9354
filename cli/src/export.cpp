#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <retrace/lab/gallery/caption.hpp>
#include <retrace/language/words.hpp>

#include <retrace/host/file_system.hpp>
#include <retrace/host/output_name.hpp>
#include "cache.hpp"
#include "disk.hpp"
#include "exported_files.hpp"
#include "lab/output/markup.hpp"
#include "pages.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

/// As `Options` in web/src/engine/page.ts.
nlohmann::json as_json(const PageOptions& options) {
  return {{"cpu", options.cpu},
          {"adapter", options.adapter},
          {"cures", fmt::format("{}", fmt::join(options.cures, ","))},
          {"clock", options.clock},
          {"keys", options.keys}};
}

runner::Options checked_options(const PageOptions& given) {
  runner::SetupNames names;
  if (!given.cpu.empty()) names.cpu = given.cpu;
  if (!given.adapter.empty()) names.adapter = given.adapter;
  if (!given.cures.empty()) names.cures = fmt::format("{}", fmt::join(given.cures, ","));
  if (!given.clock.empty()) names.clock = given.clock;
  runner::Options options{.keys = given.keys};
  names.apply_to(options);
  return options;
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

int export_page(const fs::path& given, const std::string& inner, fs::path output,
                const std::vector<std::string>& added, const PageOptions& options) {
  const ChosenProgram chosen(given, inner);
  const fs::path& source = chosen.file;
  const auto program = load_or_complain(source, {chosen.drive});
  if (!program) return bad_usage;
  const runner::Options trial_options = checked_options(options);
  if (output.empty()) output = default_output(source, ".html", is_retrace_page);
  check_output_name("-o", output, *program, {".html", ".htm"});
  const ExportedFiles exported(*program, added, TrialRun(*program, trial_options));
  auto files = exported.files();
  const bool holds_output =
      std::erase_if(files, [&](const auto& file) { return is_same_place(file.second, output); }) > 0;
  if (holds_output && !is_retrace_page(platform::contents_of(output)))
    throw Failure(fmt::format("-o {} would overwrite one of the program's files", output.string()));
  check_packing(files);

  nlohmann::json game{
      {"program", source.filename().string()},
      {"title", language::visible(options.title.empty() ? lab::title_of(*program, "") : options.title)},
      {"options", as_json(options)}};
  for (const auto& [place, file] : files)
    game["files"][place] = lab::data_uri("", platform::contents_of(file));
  for (const std::string& folder : exported.empty_folders()) game["files"][folder] = lab::data_uri("", "");
  save(output, filled_page("player.html", game.dump()));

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
