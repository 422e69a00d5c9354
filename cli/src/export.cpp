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
#include "toolchain.hpp"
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

std::string page_of(const fs::path& source, const std::string& title, ExportedFiles& exported,
                    const fs::path& output, const PageOptions& options) {
  exported.leave_out(output, is_retrace_page);
  check_packing(exported.files());
  nlohmann::json game{{"program", source.filename().string()},
                      {"title", language::visible(options.title.empty() ? title : options.title)},
                      {"options", as_json(options)},
                      {"files", nlohmann::json::object()}};
  for (const auto& [place, file] : exported.files())
    game["files"][place] = lab::data_uri("", platform::contents_of(file));
  for (const std::string& folder : exported.empty_folders()) game["files"][folder] = lab::data_uri("", "");
  return filled_page("player.html", game.dump());
}

std::string with_compiled(std::string page, const std::vector<fs::path>& sources) {
  if (names_cpp(sources[0])) {
    const CppCode code = cpp_code_of(sources);
    const Toolchain toolchain(Aim::giving_away, Target::page);
    const TemporaryFolder folder = Cache().build_folder();
    toolchain.compile(code, folder.path / "engine.js");
    return with_compiled(std::move(page), {folder.path / "engine.wasm"});
  }
  const std::string script = platform::contents_of(fs::path(sources[0]).replace_extension(".js"));
  if (!is_regular_file(sources[0]) || script.find("createEngine") == script.npos)
    throw Failure(fmt::format("{} and the .js file beside it must be linked with retrace::retrace",
                              sources[0].string()));
  return with_engine(std::move(page), script, platform::contents_of(sources[0]));
}

}  // namespace

int export_page(const std::vector<fs::path>& sources, fs::path output, const std::vector<std::string>& added,
                const PageOptions& options) {
  const runner::Options trial_options = checked_options(options);
  if (names_cpp(sources[0]) || extension_of(sources[0]) == ".wasm") {
    if (output.empty()) output = default_output(sources[0], ".html", is_retrace_page);
    for (const fs::path& source : sources) protect_source("-o", output, source);
    require_extension("-o", output, {".html", ".htm"});
    ExportedFiles exported(names_cpp(sources[0]) ? sources : std::vector<fs::path>{sources[0].filename()},
                           added);
    save(output,
         with_compiled(page_of(sources[0], sources[0].stem().string(), exported, output, options), sources));
    exported.print("the program", output);
    return 0;
  }
  if (sources.size() > (is_disk(sources[0]) ? 2U : 1U))
    throw Failure("a program is one BASIC file, or else .cpp files only");
  const ChosenProgram chosen(sources[0], sources.size() > 1 ? sources[1].string() : "");
  const auto program = load_or_complain(chosen.file, {chosen.drive});
  if (!program) return bad_usage;
  if (output.empty()) output = default_output(chosen.file, ".html", is_retrace_page);
  check_output_name("-o", output, *program, {".html", ".htm"});
  ExportedFiles exported(*program, added, TrialRun(*program, trial_options));
  save(output, page_of(chosen.file, lab::title_of(*program, ""), exported, output, options));
  exported.print("the player", output);
  return 0;
}

}  // namespace retrace::cli
