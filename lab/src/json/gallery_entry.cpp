#include <nlohmann/json.hpp>
#include <retrace/lab/gallery/entry.hpp>

namespace retrace::lab {
namespace {

using Json = nlohmann::ordered_json;
using Status = GalleryEntry::Status;

constexpr std::pair<Status, std::string_view> status_names[] = {
    {Status::runs, "runs"}, {Status::error, "error"}, {Status::refused, "refused"}};

// Each of these is null where it is empty.
constexpr std::pair<const char*, std::string GalleryEntry::*> optional_texts[] = {
    {"picture", &GalleryEntry::picture},
    {"film", &GalleryEntry::film},
    {"player", &GalleryEntry::player},
    {"date", &GalleryEntry::date},
    {"mode", &GalleryEntry::mode},
    {"cpu", &GalleryEntry::cpu},
    {"similar_to", &GalleryEntry::similar_to}};

}  // namespace

std::string to_json(const std::vector<GalleryEntry>& entries, bool with_hashes) {
  Json all = Json::array();
  for (const GalleryEntry& entry : entries) {
    Json& one = all.emplace_back(Json{{"path", entry.path}, {"title", entry.title}});
    for (const auto& [status, name] : status_names) {
      if (status == entry.status) one["status"] = name;
    }
    one["message"] = entry.message;
    for (const auto& [name, text] : optional_texts)
      one[name] = (entry.*text).empty() ? Json() : Json(entry.*text);
    one["flashes"] = entry.flashes;
    if (with_hashes) one.update({{"score", entry.score}, {"line_hashes", entry.line_hashes}});
  }
  return all.dump(1, ' ', false, Json::error_handler_t::replace);
}

std::vector<GalleryEntry> gallery_entries_from(std::string_view json) {
  std::vector<GalleryEntry> entries;
  for (const Json& one : Json::parse(json)) {
    GalleryEntry& entry = entries.emplace_back(GalleryEntry{.path = one.at("path"),
                                                            .message = one.at("message"),
                                                            .title = one.at("title"),
                                                            .flashes = one.at("flashes"),
                                                            .score = one.at("score"),
                                                            .line_hashes = one.at("line_hashes")});
    for (const auto& [status, name] : status_names) {
      if (one.at("status") == name) entry.status = status;
    }
    for (const auto& [name, text] : optional_texts) {
      if (one.at(name).is_string()) entry.*text = one.at(name);
    }
  }
  return entries;
}

}  // namespace retrace::lab
