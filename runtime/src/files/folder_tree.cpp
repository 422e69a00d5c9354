#include "files/folder_tree.hpp"

#include <algorithm>
#include <retrace/basic/error.hpp>
#include <retrace/text/code_page.hpp>
#include <span>

#include "files/storage.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

std::string name_in_dos(const fs::path& path) {
  return in_capitals(retrace::code_page::from_utf8(path.filename().string()));
}

/// The entry that `part` names, in any case. A long host name is found too, though QBasic could not make it.
std::optional<fs::path> find_entry(const fs::path& folder, std::string_view part) {
  const std::optional<DosName> parsed = DosName::parse(part);
  const std::string as_written = in_capitals(part);
  const std::string shortened = parsed ? parsed->text() : as_written;
  if (parsed && shortened == as_written) {
    fs::path likely = folder / retrace::code_page::to_utf8(shortened);
    if (storage().is_taken(likely)) return likely;
  }
  const std::vector<fs::path> paths = storage().contents(folder);
  for (const std::string& wanted : {as_written, shortened}) {
    const auto found = std::ranges::find(paths, wanted, name_in_dos);
    if (found != paths.end() && !wanted.starts_with('.')) return *found;
  }
  return std::nullopt;
}

bool starts_with(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// Whether the path, with all links followed, exists and lies inside the folder.
bool holds(const fs::path& folder, const fs::path& path) {
  const auto real = storage().real_path(path);
  return real && starts_with(*real, folder);
}

}  // namespace

FolderTree::FolderTree(const fs::path& root) { mount({}, root); }

void FolderTree::mount(DosPath at, const fs::path& folder) {
  mounts_.push_back({std::move(at), storage().real_path(folder).value_or(folder)});
}

/// The deepest one; of equals, the latest.
const FolderTree::Mount& FolderTree::mount_of(const DosPath& path) const {
  const Mount* best = &mounts_.front();
  for (const Mount& mount : mounts_) {
    if (path.starts_with(mount.at) && mount.at.parts.size() >= best->at.parts.size()) best = &mount;
  }
  return *best;
}

bool FolderTree::leads_to_mount(const DosPath& folder) const {
  return std::ranges::any_of(mounts_, [&](const Mount& mount) { return mount.at.starts_with(folder); });
}

DosPath FolderTree::absolute(std::string_view name) const {
  const auto letter = letter_of(name);
  if (!letter || leads_to_mount({*letter})) return current_.followed_by(name);
  return current_.followed_by("C:" + std::string(without_letter(name)));
}

FolderTree::Location FolderTree::locate_folder(const DosPath& folder) const {
  const Mount& mount = mount_of(folder);
  Location location{mount.folder, storage().is_folder(mount.folder) ? 0 : error::path_not_found};
  for (const std::string& part : std::span(folder.parts).subspan(mount.at.parts.size())) {
    const auto entry = location.error == 0 ? find_entry(location.path, part) : std::nullopt;
    if (entry && holds(mount.folder, *entry) && storage().is_folder(*entry)) {
      location.path = storage().real_path(*entry).value_or(*entry);
    } else {
      location = {location.path / retrace::code_page::to_visible_utf8(part), error::path_not_found};
    }
  }
  return location;
}

FolderTree::Location FolderTree::locate(std::string_view name) const {
  const auto [start, last] = split_last(name);
  DosPath whole = absolute(start);
  const Location folder = locate_folder(whole);
  whole.parts.push_back(in_capitals(last));
  const Mount& mount = mount_of(whole);
  if (mount.at.parts.size() == whole.parts.size()) return {mount.folder};

  const fs::path as_written = folder.path / retrace::code_page::to_visible_utf8(last);
  if (name.size() > longest_dos_path) return {as_written, error::bad_file_name};
  if (folder.error != 0) return {as_written, folder.error};
  if (const auto entry = find_entry(folder.path, last)) {
    return {*entry, holds(mount.folder, *entry) ? 0 : error::path_file_access_error};
  }
  const auto parsed = DosName::parse(last);
  if (!parsed || parsed->has_wildcards()) return {as_written, error::bad_file_name};
  const fs::path path = folder.path / retrace::code_page::to_utf8(parsed->text());
  return {path, storage().is_taken(path) ? error::path_file_access_error : error::file_not_found};
}

std::vector<FolderTree::Entry> FolderTree::find(std::string_view pattern) const {
  const auto [start, last] = split_last(pattern);
  const DosPath dos_folder = absolute(start);
  const Location folder = locate_folder(dos_folder);
  const auto wanted = DosName::parse(last.empty() ? "*.*" : last);
  std::vector<Entry> entries;
  if (!wanted || folder.error != 0 || pattern.size() > longest_dos_path) return entries;
  for (const fs::path& path : storage().contents(folder.path)) {
    const auto name = DosName::parse(name_in_dos(path));
    if (!name || name->text() != name_in_dos(path) || !name->matches(*wanted)) continue;
    if (holds(mount_of(dos_folder).folder, path)) entries.push_back({*name, path, storage().is_folder(path)});
  }
  std::ranges::stable_sort(entries, {},
                           [](const Entry& e) { return std::pair(!e.is_folder, e.name.text()); });
  return entries;
}

bool FolderTree::is_in_use(const fs::path& folder) const {
  return starts_with(locate_folder(current_).path, folder) ||
         std::ranges::any_of(mounts_, [&](const Mount& mount) { return starts_with(mount.folder, folder); });
}

}  // namespace qb::detail
