#include "files/drive_changes.hpp"

#include "files/channels.hpp"
#include "files/drive.hpp"
#include "files/file_dates.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

/// KILL and NAME know no "Path not found", and MKDIR and RMDIR no "Bad file name".
fs::path checked_file(std::string_view name, Drive::Location location) {
  if (name.empty() || location.error == error::path_not_found) location.error = error::file_not_found;
  return drive().checked(name, location);
}

fs::path checked_folder(std::string_view name, Drive::Location location) {
  if (location.error == error::bad_file_name || location.error == error::file_not_found) {
    location.error = error::path_not_found;
  }
  return drive().checked(name, location);
}

std::vector<fs::path> files_named(std::string_view pattern) {
  std::vector<fs::path> paths;
  if (pattern.find_first_of("*?") == std::string_view::npos) {
    paths.push_back(checked_file(pattern, drive().to_remove(pattern)));
  } else {
    for (const auto& entry : drive().all_to_remove(pattern)) paths.push_back(entry.path);
  }
  std::erase_if(paths, [](const fs::path& path) { return storage().is_folder(path); });
  return paths;
}

}  // namespace

void remove_files(std::string_view pattern) {
  const std::vector<fs::path> paths = files_named(pattern);
  if (paths.empty()) drive().fail(error::file_not_found, pattern);
  for (const fs::path& path : paths) {
    if (channels().is_open(path)) raise_about(error::file_already_open, path);
    storage().remove(path);
  }
}

void rename_entry(std::string_view from, std::string_view to) {
  // QBasic finds fault with either name before it misses the file.
  const Drive::Location found = drive().to_remove(from);
  if (found.error != error::file_not_found) checked_file(from, found);
  const fs::path target = checked_file(to, drive().to_write(to));
  const fs::path source = checked_file(from, found);
  if (channels().is_open(source)) raise_about(error::file_already_open, source);
  if (drive().is_in_use(source)) raise_about(error::path_file_access_error, source);
  if (storage().exists(target)) raise_about(error::file_already_exists, target);
  storage().rename(source, target);
  file_dates().move(source, target);
}

void make_folder(std::string_view folder) {
  const fs::path path = checked_folder(folder, drive().to_write(folder));
  if (storage().exists(path)) raise_about(error::path_file_access_error, path);
  storage().make_folder(path);
  file_dates().set_to_now(path);
}

void remove_folder(std::string_view folder) {
  const fs::path path = checked_folder(folder, drive().to_remove(folder));
  if (!storage().is_folder(path)) raise_about(error::path_not_found, path);
  if (drive().is_in_use(path)) raise_about(error::path_file_access_error, path);
  storage().remove(path);
}

}  // namespace qb::detail
