#include "gallery/card.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <retrace/host/child.hpp>
#include <retrace/host/gif.hpp>
#include <retrace/host/png.hpp>
#include <retrace/host/run_program.hpp>
#include <retrace/host/temporary_folder.hpp>
#include <retrace/lab/gallery/preview.hpp>
#include <retrace/language/words.hpp>

#include "exported_files.hpp"
#include "pages.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds longest_card{20};

std::string as_gif(const std::vector<Image>& film) {
  constexpr std::size_t enough_bytes = 600'000;
  std::string bytes;
  GifRecorder recorder([&](std::string_view more) { bytes += more; });
  for (const Image& image : film) {
    if (bytes.size() < enough_bytes) recorder.take({image, lab::Preview::film_period});
  }
  recorder.finish();
  return bytes;
}

lab::Preview preview_here(const fs::path& file, const language::Loaded& loaded) {
  runner::Options options;
  runner::SetupNames().apply_to(options);
  lab::Preview preview;
  host::in_this_process(true, [&](const qb::Process& process) {
    preview = lab::preview(file, loaded, lab::Trials(options, process));
  });
  return preview;
}

// The trials see only the files that are published. So the card shows what the player will, and no private
// file.
lab::Preview preview_on_copy(const fs::path& file, const ExportedFiles& exported, const fs::path& copy) {
  for (const std::string& folder : exported.empty_folders()) create_directories(copy / folder);
  for (const auto& [place, original] : exported.files()) {
    create_directories((copy / place).parent_path());
    copy_file(original, copy / place);
    last_write_time(copy / place, last_write_time(original));
  }
  current_path(copy);
  return preview_here(file, language::load_file(file));
}

}  // namespace

int make_card(const fs::path& file, const fs::path& disk, const fs::path& results) {
  const language::Loaded loaded = language::load_file(file, {".", relative(disk)});
  nlohmann::json packed{{"files", nlohmann::json::object()}, {"listing", ""}};
  lab::Preview preview;
  if (loaded.program) {
    runner::Options options;
    runner::SetupNames().apply_to(options);
    try {
      const ExportedFiles exported(*loaded.program, {}, TrialRun(*loaded.program, options));
      check_packing(exported.files());
      for (const auto& [place, original] : exported.files())
        packed["files"][place] = relative(original).string();
      for (const std::string& folder : exported.empty_folders()) packed["files"][folder] = "";
      packed["listing"] = language::join(loaded.program->files[0].lines, "\n");
      preview = preview_on_copy(file, exported, results / "drive");
    } catch (const Failure& failure) {
      const std::string_view cause = failure.what();  // after a semicolon comes advice for `export`
      preview.entry = {.message = fmt::format("It is not published: {}.", cause.substr(0, cause.find(';'))),
                       .title = file.stem().string()};
    }
  } else {
    preview = preview_here(file, loaded);
  }
  save(results / "entry", lab::to_json({preview.entry}, true));
  save(results / "packed", packed.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  if (!preview.picture.pixels.empty()) save(results / "png", encode_png(preview.picture));
  if (!preview.film.empty()) save(results / "gif", as_gif(preview.film));
  return 0;
}

GalleryCard card_of(const fs::path& disk, const fs::path& program) {
  const TemporaryFolder results;
  const fs::path folder = (disk / program).parent_path();
  const platform::Outcome outcome =
      platform::run_within(longest_card,
                           {platform::own_file().string(), std::string(card_verb),
                            program.filename().string(), disk.string(), results.path.string()},
                           folder);
  GalleryCard card{{.status = lab::GalleryEntry::Status::error, .title = program.stem().string()}};
  if (outcome.succeeded) {
    const nlohmann::json packed = nlohmann::json::parse(platform::contents_of(results.path / "packed"));
    card = {lab::gallery_entries_from(platform::contents_of(results.path / "entry")).at(0),
            platform::contents_of(results.path / "png"), platform::contents_of(results.path / "gif"),
            packed.at("listing")};
    for (const auto& [place, original] : packed.at("files").items())
      card.files[place] =
          place.ends_with('/') ? fs::path() : (folder / original.get<std::string>()).lexically_normal();
  } else {
    card.entry.message = outcome.was_too_slow
                             ? fmt::format("It was given up after {} seconds of work.", longest_card.count())
                             : "Retrace itself failed on it. `retrace run` may say more.";
  }
  card.entry.path = program.generic_string();
  return card;
}

}  // namespace retrace::cli
