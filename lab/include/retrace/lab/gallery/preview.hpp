// Finds a program's best picture by playing it.
#pragma once

#include <retrace/lab/gallery/entry.hpp>
#include <retrace/lab/trials.hpp>
#include <retrace/language/load.hpp>

namespace retrace::lab {

struct Preview {
  static constexpr Time film_period = from_seconds(0.08);

  GalleryEntry entry;
  Image picture{};            // empty if the screen stayed blank
  std::vector<Image> film{};  // empty unless the picture moves, and does not flash
};

// The file lies in the current folder, which is the trials' drive. Messages leave that folder's path out.
Preview preview(const std::filesystem::path& file, const language::Loaded& loaded, const Trials& trials);

}  // namespace retrace::lab
