// The statements that work on names: files and folders as a whole.
#include <retrace/basic/files.hpp>

#include "console/console.hpp"
#include "files/channels.hpp"
#include "files/costs.hpp"
#include "files/drive.hpp"

namespace qb {

using namespace detail;
namespace fs = std::filesystem;

namespace {

/// KILL and NAME know no "Path not found", and MKDIR and RMDIR no "Bad file name".
fs::path checked_file(Text name, Drive::Location location) {
  if (name.empty() || location.error == error::path_not_found) location.error = error::file_not_found;
  return drive().checked(view_of(name), location);
}

fs::path checked_folder(Text name, Drive::Location location) {
  if (location.error == error::bad_file_name || location.error == error::file_not_found) {
    location.error = error::path_not_found;
  }
  return drive().checked(view_of(name), location);
}

std::vector<fs::path> files_named(Text pattern) {
  std::vector<fs::path> paths;
  if (view_of(pattern).find_first_of("*?") == std::string_view::npos) {
    paths.push_back(checked_file(pattern, drive().to_remove(view_of(pattern))));
  } else {
    for (const auto& entry : drive().all_to_remove(view_of(pattern))) paths.push_back(entry.path);
  }
  std::erase_if(paths, [](const fs::path& path) { return storage().is_folder(path); });
  return paths;
}

/// "NAME    .EXT<DIR> ", four to a row of 80 columns.
void list(const FolderTree::Entry& entry) {
  constexpr int entry_width = 18;
  std::string text = entry.name.base;
  text.resize(8, ' ');
  if (!entry.name.extension.empty()) text += '.' + entry.name.extension;
  text.resize(12, ' ');
  text += entry.is_folder ? "<DIR> " : "      ";
  console().write(text);
  if (console().column() + entry_width > console().width()) console().end_line();
}

}  // namespace

void KILL(Text pattern) {
  retrace::statement(file_cost::statement);
  const std::vector<fs::path> paths = files_named(pattern);
  if (paths.empty()) drive().fail(error::file_not_found, view_of(pattern));
  for (const fs::path& path : paths) {
    if (channels().is_open(path)) raise_about(error::file_already_open, path);
    storage().remove(path);
  }
}

void NAME(Text from, Text to) {
  retrace::statement(file_cost::statement);
  // QBasic finds fault with either name before it misses the file.
  const Drive::Location found = drive().to_remove(view_of(from));
  if (found.error != error::file_not_found) checked_file(from, found);
  const fs::path target = checked_file(to, drive().to_write(view_of(to)));
  const fs::path source = checked_file(from, found);
  if (channels().is_open(source)) raise_about(error::file_already_open, source);
  if (drive().is_in_use(source)) raise_about(error::path_file_access_error, source);
  if (storage().exists(target)) raise_about(error::file_already_exists, target);
  storage().rename(source, target);
}

void FILES(Text pattern) {
  retrace::statement(file_cost::statement);
  console().write(drive().current_folder());
  console().end_line();
  const auto entries = drive().list(view_of(pattern));
  if (entries.empty()) drive().fail(error::file_not_found, view_of(pattern));
  for (const auto& entry : entries) list(entry);
  console().write("\r " + std::to_string(free_disk_space) + " Bytes free\r\r");
  console().finish();
}

void MKDIR(Text folder) {
  retrace::statement(file_cost::statement);
  const fs::path path = checked_folder(folder, drive().to_write(view_of(folder)));
  if (storage().exists(path)) raise_about(error::path_file_access_error, path);
  storage().make_folder(path);
}

void CHDIR(Text folder) {
  retrace::statement(file_cost::statement);
  drive().change_folder(view_of(folder));
}

void RMDIR(Text folder) {
  retrace::statement(file_cost::statement);
  const fs::path path = checked_folder(folder, drive().to_remove(view_of(folder)));
  if (!storage().is_folder(path)) raise_about(error::path_not_found, path);
  if (drive().is_in_use(path)) raise_about(error::path_file_access_error, path);
  storage().remove(path);
}

void SHELL(Text /*command*/) {
  retrace::statement(file_cost::statement);
  raise(error::advanced_feature_unavailable);
}

}  // namespace qb
