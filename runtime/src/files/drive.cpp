#include "files/drive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/text/code_page.hpp>
#include <utility>

#include "control/flow.hpp"
#include "core/advice.hpp"
#include "core/runtime.hpp"
#include "files/costs.hpp"
#include "files/drive_changes.hpp"
#include "files/storage.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;
using retrace::code_page::to_visible_utf8;
using Entries = std::vector<FolderTree::Entry>;

bool is_missing(int number) { return number == error::file_not_found || number == error::path_not_found; }

/// The folder's name is too long for DOS, so FILES, DIR and wildcards never show it.
DosPath redirected(DosPath path) {
  path.parts.insert(path.parts.begin(), {"RETRACE-DRIVES", {path.letter}});
  path.letter = 'C';
  return path;
}

std::optional<DosName> wildcards_of(std::string_view pattern) {
  if (pattern.size() > longest_dos_path) return std::nullopt;
  const std::string_view last = split_last(pattern).second;
  return DosName::parse(last.empty() ? "*.*" : last);
}

Entries in_dos_order(Entries entries) {
  std::ranges::stable_sort(entries, {}, [](const auto& e) { return std::pair(!e.is_folder, e.name.text()); });
  return entries;
}

}  // namespace

Drive::Drive() : tree_(runtime().drive()) {
  const Surroundings& surroundings = runtime().surroundings();
  for (const Mount& mount : surroundings.mounts) {
    tree_.mount(DosPath{}.followed_by(retrace::code_page::from_utf8(mount.dos_folder)), mount.folder);
  }
  if (!surroundings.own_files.empty()) own_folder_.emplace(surroundings.own_files[0].parent_path() / ".");
}

DosPath Drive::absolute(std::string_view name) const {
  const char letter = letter_of(name).value_or(current_drive_);
  const auto current = current_folders_.find(letter);
  return (current != current_folders_.end() ? current->second : DosPath{letter}).followed_by(name);
}

DosPath Drive::file_named(std::string_view name) const {
  const auto [folder, last] = split_last(name);
  return absolute(folder).with(last);
}

/// Where the tree has the files that are written to this folder.
DosPath Drive::place_of(const DosPath& folder) const {
  return tree_.covers(folder) && !tree_.locate_folder(folder).lacks_folders ? folder : redirected(folder);
}

Drive::Location Drive::locate(std::string_view name) const {
  retrace::charge(file_cost::name_lookup);
  const DosPath file = file_named(name);
  const FolderTree::Location direct = tree_.locate(file);
  if (name.size() > longest_dos_path) return {{direct.path, error::bad_file_name}};
  if (direct.error == error::bad_file_name || (tree_.covers(file) && !direct.lacks_folders)) return {direct};
  Location location{tree_.locate(redirected(file)), {}, file.text()};
  if (location.lacks_folders && has_folder(file.parent())) location.error = error::file_not_found;
  return location;
}

bool Drive::has_folder(const DosPath& folder) const {
  return tree_.has_folder(folder) || invented_folders_.contains(folder.text()) ||
         tree_.has_folder(redirected(folder)) ||
         (is_invented(folder) && !own_folder_for(folder).parts.empty());
}

/// Whether the folder is, or lies in, a missing one that the program has entered or written to. The program
/// has been told that it exists, so the program's own folder stands in for it even where errors are trapped.
bool Drive::is_invented(DosPath folder) const {
  for (; own_folder_ && !folder.parts.empty() && !tree_.has_folder(folder); folder.parts.pop_back()) {
    if (invented_folders_.contains(folder.text()) || tree_.has_folder(redirected(folder))) return true;
  }
  return false;
}

bool Drive::may_fall_back() const { return own_folder_ && literal_ == 0 && !errors_are_trapped(); }

/// For C:\QB\DATA this is QB\DATA if the program's own folder has that, or else DATA, or else that folder.
DosPath Drive::own_folder_for(DosPath folder) const {
  while (!folder.parts.empty() && !own_folder_->has_folder(folder)) folder.parts.erase(folder.parts.begin());
  return folder;
}

/// Empty if there is none. For C:\QB\X.DAT the program's own folder offers QB\X.DAT, and then X.DAT.
fs::path Drive::find_stand_in(const DosPath& file, bool whole_path_only) const {
  const auto is_file = [](const auto& found) { return found.error == 0 && !storage().is_folder(found.path); };
  if (dropped_stand_ins_.contains(file.text())) return {};
  if (const auto on_drive_c = tree_.locate(file); is_file(on_drive_c)) return on_drive_c.path;
  if (!may_fall_back() && !is_invented(file.parent())) return {};
  for (DosPath tail = file; !tail.parts.empty(); tail.parts.erase(tail.parts.begin())) {
    if (const auto own = own_folder_->locate(tail); is_file(own)) return own.path;
    if (whole_path_only) break;
  }
  return {};
}

void Drive::use_stand_in(Location& location, std::string_view name, bool whole_path_only) {
  const DosPath file = file_named(name);
  location.stand_in = find_stand_in(file, whole_path_only);
  if (location.stand_in.empty()) return;
  location.error = 0;
  opened_stand_ins_.insert(file.text());
  if (tree_.locate(file).error != 0) warn_of_stand_in(name, location.stand_in);
}

void Drive::warn_of_stand_in(std::string_view name, const fs::path& path) {
  if (std::exchange(warned_of_stand_in_, true)) return;
  machine().warn_once(
      {fmt::format("{} is not on the drive, so {} stands in, as the program's own folder will for whatever "
                   "else is missing",
                   to_visible_utf8(name), path.string()),
       {retrace::Advice::place_to_read}});
}

Drive::Location Drive::to_read(std::string_view name) {
  Location location = locate(name);
  if (is_missing(location.error)) use_stand_in(location, name, false);
  return location;
}

Drive::Location Drive::to_write(std::string_view name) {
  Location location = locate(name);
  if (location.error == error::file_not_found || (location.lacks_folders && may_fall_back()))
    location.error = 0;
  return location;
}

// In a folder that really exists, SAVES\X.DAT is meant to be a new file even if there is an X.DAT elsewhere.
Drive::Location Drive::to_update(std::string_view name) {
  Location location = to_write(name);
  if (location.error == 0 && !storage().exists(location.path))
    use_stand_in(location, name, tree_.has_folder(file_named(name).parent()));
  return location;
}

Drive::Location Drive::to_remove(std::string_view name) {
  Location location = locate(name);
  if (is_missing(location.error) && opened_stand_ins_.contains(file_named(name).text()))
    use_stand_in(location, name, false);
  return location;
}

void Drive::prepare(const Location& location) {
  if (location.redirected_name.empty()) return;
  make_host_folders(location.path.parent_path());
  if (std::exchange(warned_of_redirection_, true)) return;
  machine().warn_once({fmt::format("{} is written as {}, because its drive or folder is not there",
                                   to_visible_utf8(location.redirected_name), location.path.string()),
                       {retrace::Advice::place_to_write}});
}

void Drive::drop_stand_in(std::string_view name) { dropped_stand_ins_.insert(file_named(name).text()); }

Entries Drive::all_to_remove(std::string_view pattern) const {
  retrace::charge(file_cost::name_lookup);
  const auto wanted = wildcards_of(pattern);
  return wanted ? in_dos_order(tree_.find(place_of(absolute(split_last(pattern).first)), *wanted))
                : Entries();
}

Entries Drive::list(std::string_view pattern) {
  Entries entries = all_to_remove(pattern);
  const auto wanted = wildcards_of(pattern);
  if (!wanted) return entries;
  const DosPath folder = absolute(split_last(pattern).first);
  const auto add_stand_ins = [&](const Entries& found) {
    std::set<std::string> names;
    for (const auto& entry : entries) names.insert(entry.name.text());
    std::ranges::copy_if(found, std::back_inserter(entries), [&](const auto& entry) {
      return !names.contains(entry.name.text()) &&
             !dropped_stand_ins_.contains(folder.with(entry.name.text()).text());
    });
  };
  if (!tree_.covers(folder)) add_stand_ins(tree_.find(folder, *wanted));
  if (is_invented(folder) || (entries.empty() && may_fall_back())) {
    const Entries own = own_folder_->find(own_folder_for(folder), *wanted);
    if (!own.empty()) warn_of_stand_in(pattern, own.front().path.parent_path());
    add_stand_ins(own);
  }
  return in_dos_order(std::move(entries));
}

void Drive::change_folder(std::string_view name) {
  if (name.empty()) raise(error::path_not_found);
  retrace::charge(file_cost::name_lookup);
  if (name.size() > longest_dos_path) fail(error::bad_file_name, name);
  const DosPath folder = absolute(name);
  if (folder.text().size() > longest_dos_path) fail(error::path_not_found, name);
  if (!has_folder(folder) && !tree_.leads_to_mount(folder)) {
    if (!may_fall_back()) fail(error::path_not_found, name);
    warn_of_stand_in(name, own_folder_->locate_folder(own_folder_for(folder)).path);
    for (DosPath above = folder; !above.parts.empty(); above.parts.pop_back())
      invented_folders_.insert(above.text());
  }
  current_folders_[folder.letter] = folder;
}

fs::path Drive::host_folder(std::string_view name) const {
  const DosPath folder = absolute(name);
  if (is_invented(folder) && !tree_.has_folder(redirected(folder)))
    return own_folder_->locate_folder(own_folder_for(folder)).path;
  return tree_.locate_folder(tree_.has_folder(folder) ? folder : redirected(folder)).path;
}

bool Drive::is_in_use(const fs::path& folder) const {
  return tree_.holds_mount(folder) || std::ranges::any_of(current_folders_, [&](const auto& current) {
           return lies_in(tree_.locate_folder(place_of(current.second)).path, folder);
         });
}

Drive::Location Drive::checked(std::string_view name, Location location) const {
  if (location.error != 0) fail(location.error, name);
  return location;
}

std::string Drive::where_sought(std::string_view name) const {
  const DosPath file = file_named(name);
  const FolderTree::Location on_drive = tree_.locate(file);
  if (!tree_.covers(file) && (on_drive.error == 0 || has_wildcards(name)))
    return tree_.locate(redirected(file)).path.string() + "; the files on C: stand in only for reading";
  if (!may_fall_back() || has_wildcards(name) || dropped_stand_ins_.contains(file.text()))
    return on_drive.path.string();
  return on_drive.path.string() + ", and under " + own_folder_->locate_folder({}).path.string();
}

void Drive::fail(int number, std::string_view name) const {
  const std::string shown = to_visible_utf8(name);
  if (!is_missing(number))
    raise(number, fmt::format("\"{}\" stands for {}", shown, tree_.locate(file_named(name)).path.string()));
  raise(number, {fmt::format("\"{}\" was sought as {}\n", shown, where_sought(name)),
                 {retrace::Advice::files, to_visible_utf8(absolute(name).parent().text())}});
}

Drive& drive() { return state<Drive>(); }

}  // namespace qb::detail
