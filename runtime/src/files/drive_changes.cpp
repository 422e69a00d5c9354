#include "files/drive_changes.hpp"

#include <fmt/format.h>

#include <retrace/text/code_page.hpp>

#include "core/advice.hpp"
#include "core/runtime.hpp"
#include "files/channels.hpp"
#include "files/disk_file.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

/// KILL and NAME know no "Path not found", and MKDIR and RMDIR no "Bad file name".
Drive::Location checked_file(std::string_view name, Drive::Location location) {
  if (name.empty() || location.error == error::path_not_found) location.error = error::file_not_found;
  return drive().checked(name, std::move(location));
}

Drive::Location checked_folder(std::string_view name, Drive::Location location) {
  if (location.error == error::bad_file_name || location.error == error::file_not_found) {
    location.error = error::path_not_found;
  }
  return drive().checked(name, std::move(location));
}

void remove_entry(const fs::path& path) {
  channels().require_closed(path);
  storage().remove(path);
  written_files().note_removed(path);
}

void say_stand_in_stays(std::string_view name, const fs::path& stand_in) {
  machine().warn_once(fmt::format("{} only stands in for {}, so it is left as it is", stand_in.string(),
                                  retrace::code_page::to_visible_utf8(name)));
}

void remove_one_file(std::string_view name) {
  const Drive::Location found = drive().to_remove(name);
  drive().drop_stand_in(name);
  checked_file(name, found);
  if (!found.stand_in.empty()) return say_stand_in_stays(name, found.stand_in);
  if (storage().is_folder(found.path)) drive().fail(error::file_not_found, name);
  remove_entry(found.path);
}

}  // namespace

void remove_files(std::string_view pattern) {
  if (!has_wildcards(pattern)) return remove_one_file(pattern);
  auto entries = drive().all_to_remove(pattern);
  std::erase_if(entries, [](const auto& entry) { return entry.is_folder; });
  if (entries.empty()) drive().fail(error::file_not_found, pattern);
  for (const auto& entry : entries) {
    remove_entry(entry.path);
    drive().drop_stand_in(std::string(split_last(pattern).first) + entry.name.text());
  }
}

void rename_entry(std::string_view from, std::string_view to) {
  // QBasic finds fault with either name before it misses the file.
  const Drive::Location source = drive().to_remove(from);
  if (source.error != error::file_not_found) checked_file(from, source);
  if (drive().absolute(from).letter != drive().absolute(to).letter) raise(error::rename_across_disks);
  const Drive::Location target = checked_file(to, drive().to_write(to));
  checked_file(from, source);
  if (device_named(to)) drive().fail(error::file_not_found, to);
  channels().require_closed(source.path);
  if (drive().is_in_use(source.path)) raise_about(error::path_file_access_error, source.path);
  if (storage().exists(target.path)) raise_about(error::file_already_exists, target.path);
  if (source.stand_in.empty()) {
    drive().prepare(target);
    storage().rename(source.path, target.path);
    written_files().move(source.path, target.path);
    if (storage().is_folder(target.path)) drive().folder_renamed();
  } else {
    DiskFile::copy(source.stand_in, target);
    say_stand_in_stays(from, source.stand_in);
  }
  drive().drop_stand_in(from);
}

void make_folder(std::string_view folder) {
  const Drive::Location location = checked_folder(folder, drive().to_write(folder));
  if (storage().exists(location.path)) raise_about(error::path_file_access_error, location.path);
  if (drive().absolute(folder).text().size() - std::string_view("C:\\").size() > longest_folder_path)
    raise(error::path_not_found, fmt::format("A folder's path may have {} characters", longest_folder_path));
  drive().prepare(location);
  make_host_folders(location.path);
}

void make_host_folders(const fs::path& folder) {
  if (storage().exists(folder)) return;
  make_host_folders(folder.parent_path());
  written_files().require_room_for(folder, 0);
  storage().make_folder(folder);
  written_files().note_replaced(folder, 0);
}

void remove_folder(std::string_view folder) {
  const fs::path path = checked_folder(folder, drive().to_remove(folder)).path;
  if (!storage().is_folder(path)) raise_about(error::path_not_found, path);
  if (drive().is_in_use(path)) raise_about(error::path_file_access_error, path);
  remove_entry(path);
}

}  // namespace qb::detail
