// What a gallery knows of one program. docs/gallery.md describes it as JSON.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::lab {

// All text is UTF-8, and empty where there is nothing to say.
struct GalleryEntry {
  enum class Status { runs, error, refused };

  std::string path{};
  Status status = Status::refused;
  std::string message{};
  std::string title{};
  std::string date{};  // as 1994-03-07, or only a year
  std::string mode{};  // "Text", or as "SCREEN 12"
  std::string cpu{};   // the one that it needs, if the usual one is too fast
  bool flashes = false;
  double score = 0;
  std::vector<std::uint32_t> line_hashes{};  // the smallest ones, in order
  std::string similar_to{};                  // the path of a better program that is nearly the same

  // Places in the site.
  std::string picture{}, film{}, player{};
};

// Puts the best first, each followed by those that are nearly the same.
void arrange(std::vector<GalleryEntry>& entries);

// A site needs no hashes.
std::string to_json(const std::vector<GalleryEntry>& entries, bool with_hashes);
// Takes only what to_json has written, with the hashes.
std::vector<GalleryEntry> gallery_entries_from(std::string_view json);

}  // namespace retrace::lab
