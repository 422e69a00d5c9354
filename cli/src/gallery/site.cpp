#include "gallery/site.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <retrace/dos/fingerprint.hpp>
#include <retrace/dos/folder_tree.hpp>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/output_file.hpp>

#include "lab/output/markup.hpp"
#include "pages.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr const char* data_folder = "data";
constexpr std::size_t name_size = 16;

std::string name_for(std::string_view text) { return fingerprint_of(text).substr(0, name_size); }

bool is_stored_name(const fs::path& file) {
  const std::string stem = file.stem().string();
  return stem.size() == name_size && stem.find_first_not_of("0123456789abcdef") == stem.npos &&
         (file.extension() == ".js" || file.extension() == ".png" || file.extension() == ".gif");
}

void write_whole(const fs::path& name, std::string_view bytes) {
  OutputFile file(name);
  file.write(bytes);
  file.commit();
}

// A page that is opened as a file may load scripts, but fetch nothing.
std::string as_script(const std::string& name, const Json& data) {
  return fmt::format("retraceData(\"{}\", {});\n", name,
                     data.dump(-1, ' ', true, Json::error_handler_t::replace));
}

}  // namespace

Site::Site(fs::path folder, const fs::path& disk) : folder_(std::move(folder)) {
  const auto refuse = [&](std::string_view cause) {
    throw Failure(fmt::format("-o {} {}; name a new folder", folder_.string(), cause));
  };
  const std::string player = filled_page("player.html", "null");
  const fs::path playground = built_page("playground");
  if (exists(folder_) && dos::lies_in(dos::existing_path(disk), dos::existing_path(folder_)))
    refuse("holds the programs themselves");
  if (exists(folder_) && !is_directory(folder_)) refuse("is not a folder");
  // The player is written first, so that a gallery which was cut off is known too.
  const bool is_gallery =
      is_directory(folder_ / data_folder) && is_retrace_page(platform::contents_of(folder_ / "player.html"));
  if (exists(folder_) && !is_gallery && !fs::is_empty(folder_))
    refuse("has other files in it than a gallery's");
  create_directories(folder_ / data_folder);
  write_whole(folder_ / "player.html", player);
  create_directories(folder_ / "playground");
  for (const fs::path& part : fs::directory_iterator(playground))
    write_whole(folder_ / "playground" / part.filename(), platform::contents_of(part));
}

std::string Site::store(const std::string& name, std::string_view extension, std::string_view bytes) {
  std::string place = fmt::format("{}/{}{}", data_folder, name, extension);
  if (stored_.insert(place).second) write_whole(folder_ / place, bytes);
  return place;
}

const std::string& Site::publish(const fs::path& file) {
  const auto [known, is_new] = published_.try_emplace(file);
  if (!is_new) return known->second;
  const std::string bytes = platform::contents_of(file);
  known->second = name_for(bytes);
  store(known->second, ".js", as_script(known->second, lab::data_uri("", bytes)));
  return known->second;
}

lab::GalleryEntry Site::add(GalleryCard card) {
  lab::GalleryEntry& entry = card.entry;
  if (!card.png.empty()) entry.picture = store(name_for(card.png), ".png", card.png);
  if (!card.gif.empty()) entry.film = store(name_for(card.gif), ".gif", card.gif);
  if (card.files.empty()) return std::move(entry);
  // As `GalleryProgram` in web/src/gallery/data.ts.
  Json program{{"path", entry.path},       {"program", fs::path(entry.path).filename().string()},
               {"title", entry.title},     {"cpu", entry.cpu},
               {"flashes", entry.flashes}, {"listing", card.listing}};
  for (const auto& [place, file] : card.files) program["files"][place] = file.empty() ? "" : publish(file);
  // It is named by its path, so that its address and its saves outlast a new version.
  const std::string name = name_for(fmt::format("program {}", entry.path));
  store(name, ".js", as_script(name, program));
  entry.player = fmt::format("player.html#{}", name);
  return std::move(entry);
}

void Site::finish(const std::string& title, const std::vector<lab::GalleryEntry>& entries) {
  const std::string json = to_json(entries, false);
  write_whole(folder_ / "programs.json", json + '\n');
  const Json index{{"title", title}, {"entries", Json::parse(json)}};
  write_whole(folder_ / "index.html",
              filled_page("gallery.html", index.dump(-1, ' ', false, Json::error_handler_t::replace)));
  for (const fs::path& file : fs::directory_iterator(folder_ / data_folder)) {
    if (is_stored_name(file) &&
        !stored_.contains(fmt::format("{}/{}", data_folder, file.filename().string())))
      fs::remove(file);
  }
}

}  // namespace retrace::cli
