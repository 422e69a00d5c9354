// One program's part of a gallery. A process of its own makes it, so that a hang or a crash costs nothing
// else.
#pragma once

#include <filesystem>
#include <map>
#include <retrace/lab/gallery/entry.hpp>

namespace retrace::cli {

struct GalleryCard {
  lab::GalleryEntry entry;
  std::string png{}, gif{};
  std::string listing{};
  /// What `export` would pack, by the places on the page's drive. An empty folder ends in a slash, and has no
  /// path.
  std::map<std::string, std::filesystem::path> files{};
};

/// `program` is a path from `disk`. Several threads may call this at once.
GalleryCard card_of(const std::filesystem::path& disk, const std::filesystem::path& program);

/// The other process's verb, and its work. It runs in the program's folder, and leaves its results in
/// `results`.
constexpr std::string_view card_verb = "gallery-card";
int make_card(const std::filesystem::path& file, const std::filesystem::path& disk,
              const std::filesystem::path& results);

}  // namespace retrace::cli
