#include <retrace/dos/drive_changes.hpp>

#include <fmt/format.h>

#include <retrace/emu/code_page.hpp>

#include <retrace/dos/devices.hpp>
#include <retrace/dos/disk_file.hpp>
#include <retrace/emu/machine.hpp>

namespace retrace::dos {
namespace {

namespace fs = std::filesystem;

/// KILL and NAME never report "Path not found", and MKDIR and RMDIR never report "Bad file name".
Drive::Location checked_file(Drive& drive, std::string_view name, Drive::Location location) {
  if (name.empty() || location.fault == Fault::path_not_found) location.fault = Fault::file_not_found;
  return drive.checked(name, std::move(location));
}

Drive::Location checked_folder(Drive& drive, std::string_view name, Drive::Location location) {
  if (location.fault == Fault::bad_name || location.fault == Fault::file_not_found) {
    location.fault = Fault::path_not_found;
  }
  return drive.checked(name, std::move(location));
}

void remove_entry(Drive& drive, const fs::path& path) {
  drive.require_closed(path);
  drive.storage().remove(path);
  drive.written_files().note_removed(path);
}

void say_stand_in_stays(std::string_view name, const fs::path& stand_in) {
  Machine::active().warn_once(fmt::format("{} only stands in for {}, so it is left as it is",
                                          stand_in.string(), code_page::to_visible_utf8(name)));
}

void remove_one_file(Drive& drive, std::string_view name) {
  const Drive::Location found = drive.to_remove(name);
  drive.drop_stand_in(name);
  checked_file(drive, name, found);
  if (!found.stand_in.empty()) return say_stand_in_stays(name, found.stand_in);
  if (drive.storage().is_folder(found.path)) drive.fail_on(name, Fault::file_not_found);
  remove_entry(drive, found.path);
}

}  // namespace

void remove_files(Drive& drive, std::string_view pattern) {
  if (!has_wildcards(pattern)) return remove_one_file(drive, pattern);
  auto entries = drive.all_to_remove(pattern);
  std::erase_if(entries, [](const auto& entry) { return entry.is_folder; });
  if (entries.empty()) drive.fail_on(pattern, Fault::file_not_found);
  for (const auto& entry : entries) {
    remove_entry(drive, entry.path);
    drive.drop_stand_in(std::string(split_last(pattern).first) + entry.name.text());
  }
}

void rename_entry(Drive& drive, std::string_view from, std::string_view to) {
  // QBasic reports a bad name, old or new, before it reports a missing file.
  const Drive::Location source = drive.to_remove(from);
  if (source.fault != Fault::file_not_found) checked_file(drive, from, source);
  if (drive.absolute(from).letter != drive.absolute(to).letter) fail(Fault::other_drive);
  const Drive::Location target = checked_file(drive, to, drive.to_write(to));
  checked_file(drive, from, source);
  if (device_named(to)) drive.fail_on(to, Fault::file_not_found);
  drive.require_closed(source.path);
  if (drive.is_in_use(source.path)) fail_about(Fault::access_denied, source.path);
  if (drive.storage().exists(target.path)) fail_about(Fault::file_exists, target.path);
  if (source.stand_in.empty()) {
    drive.prepare(target);
    drive.storage().rename(source.path, target.path);
    drive.written_files().move(source.path, target.path);
    if (drive.storage().is_folder(target.path)) drive.folder_renamed();
  } else {
    DiskFile::copy(drive, source.stand_in, target);
    say_stand_in_stays(from, source.stand_in);
  }
  drive.drop_stand_in(from);
}

void make_folder(Drive& drive, std::string_view folder) {
  const Drive::Location location = checked_folder(drive, folder, drive.to_write(folder));
  if (drive.storage().exists(location.path)) fail_about(Fault::access_denied, location.path);
  if (drive.absolute(folder).text().size() - std::string_view("C:\\").size() > longest_folder_path)
    fail(Fault::path_not_found, fmt::format("A folder's path may have {} characters", longest_folder_path));
  drive.prepare(location);
  make_host_folders(drive, location.path);
}

void make_host_folders(Drive& drive, const fs::path& folder) {
  if (drive.storage().exists(folder)) return;
  make_host_folders(drive, folder.parent_path());
  drive.written_files().require_room_for(folder, 0);
  drive.storage().make_folder(folder);
  drive.written_files().note_replaced(folder, 0);
}

void remove_folder(Drive& drive, std::string_view folder) {
  const fs::path path = checked_folder(drive, folder, drive.to_remove(folder)).path;
  if (!drive.storage().is_folder(path)) fail_about(Fault::path_not_found, path);
  if (drive.is_in_use(path)) fail_about(Fault::access_denied, path);
  remove_entry(drive, path);
}

}  // namespace retrace::dos
