// The folder that a gallery is written to. docs/gallery.md has its layout.
#pragma once

#include <set>

#include "gallery/card.hpp"

namespace retrace::cli {

class Site {
 public:
  /// Throws a Failure unless the folder is new, empty or an earlier gallery, and does not hold the disk.
  Site(std::filesystem::path folder, const std::filesystem::path& disk);

  /// Writes the card's files, and gives its entry with their places.
  lab::GalleryEntry add(GalleryCard card);
  /// Writes the index, and removes what only an earlier gallery needed.
  void finish(const std::string& title, const std::vector<lab::GalleryEntry>& entries);

  /// The host's files that have been published, and the names that their bytes have in the site.
  const std::map<std::filesystem::path, std::string>& published() const { return published_; }

 private:
  std::string store(const std::string& name, std::string_view extension, std::string_view bytes);
  const std::string& publish(const std::filesystem::path& file);

  std::filesystem::path folder_;
  std::set<std::string> stored_;
  std::map<std::filesystem::path, std::string> published_;
};

}  // namespace retrace::cli
