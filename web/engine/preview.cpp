#include "preview.hpp"

#include <fmt/format.h>

#include <retrace/lab/gallery/preview.hpp>

#include "stack.hpp"
#include "window.hpp"

namespace retrace::web {

ExitStatus preview(const std::string& file) {
  lab::Preview found = lab::preview(file, load(file), lab::Trials(options_for_job(), this_process()));
  if (found.entry.date.size() > 4) found.entry.date.clear();  // the page's drive keeps no dates
  if (!found.picture.pixels.empty()) show(found.picture, val::object());
  for (const Image& image : found.film) show(image, val::object());
  fmt::print("{}\n", lab::to_json({found.entry}, true));
  return success;
}

ExitStatus arrange(const std::string& file) {
  std::vector<lab::GalleryEntry> entries = lab::gallery_entries_from(contents_of(file));
  lab::arrange(entries);
  fmt::print("{}\n", lab::to_json(entries, false));
  return success;
}

}  // namespace retrace::web
