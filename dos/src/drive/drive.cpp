#include <retrace/dos/drive.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <utility>

#include <retrace/dos/drive_changes.hpp>
#include <retrace/dos/storage.hpp>
#include <retrace/emu/machine.hpp>
#include "costs.hpp"

namespace retrace::dos {
namespace {

namespace fs = std::filesystem;
using code_page::to_visible_utf8;
using Entries = std::vector<FolderTree::Entry>;

bool is_missing(Fault fault) { return fault == Fault::file_not_found || fault == Fault::path_not_found; }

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

void warn_of_stand_in(std::string_view name, const fs::path& path) {
  Machine::active().warn_once(
      {fmt::format("{} is not on the drive, so {} stands in, as the program's own folder will for whatever "
                   "else is missing",
                   to_visible_utf8(name), path.string()),
       {Advice::place_to_read}},
      "stand-in");
}

}  // namespace

Drive::Drive(const fs::path& root, const Setup& setup, const Program& program)
    : program_(program),
      file_opened_(setup.file_opened),
      storage_(setup.storage   ? setup.storage
               : setup.scratch ? scratch_storage(setup.keeps_protection)
                               : host_storage(setup.journal)),
      tree_(*storage_, root) {
  for (const Mount& mount : setup.mounts)
    tree_.mount(DosPath{}.followed_by(code_page::from_utf8(mount.dos_folder)), mount.folder);
  if (!setup.own_folder.empty()) own_folder_.emplace(*storage_, setup.own_folder);
  if (!setup.starts_in_own_folder) return;
  const fs::path below = own_folder_->locate_folder({}).path.lexically_relative(tree_.locate_folder({}).path);
  current_folders_['C'] = DosPath{}.followed_by(code_page::from_utf8(below.string()));
}

void Drive::require_closed(const fs::path& file) const {
  if (program_.has_open(file)) fail_about(Fault::sharing_violation, file);
}

void Drive::note_opened(const OpenedFile& opened) const {
  if (file_opened_ && !written_files_.contains(opened.path)) file_opened_(opened);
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

/// The folder in the tree that receives the files which are written to this folder.
DosPath Drive::place_of(const DosPath& folder) const {
  return tree_.covers(folder) && !tree_.locate_folder(folder).lacks_folders ? folder : redirected(folder);
}

Drive::Location Drive::locate(std::string_view name) const {
  charge(cost::name_lookup);
  const DosPath file = file_named(name);
  const FolderTree::Location direct = tree_.locate(file);
  if (name.size() > longest_dos_path) return {{direct.path, Fault::bad_name}};
  if (direct.fault == Fault::bad_name || (tree_.covers(file) && !direct.lacks_folders)) return {direct};
  Location location{tree_.locate(redirected(file)), {}, file.text()};
  if (location.lacks_folders && has_folder(file.parent())) location.fault = Fault::file_not_found;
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

bool Drive::may_fall_back() const { return own_folder_ && no_fallbacks_ == 0 && !program_.handles_errors(); }

/// For C:\QB\DATA this is QB\DATA if the program's own folder has that, or else DATA, or else that folder.
DosPath Drive::own_folder_for(DosPath folder) const {
  while (!folder.parts.empty() && !own_folder_->has_folder(folder)) folder.parts.erase(folder.parts.begin());
  return folder;
}

/// Empty if there is none. For C:\QB\X.DAT the program's own folder offers QB\X.DAT, and then X.DAT.
fs::path Drive::find_stand_in(const DosPath& file, bool whole_path_only) const {
  const auto is_file = [this](const auto& found) {
    return found.fault == Fault::none && !storage().is_folder(found.path);
  };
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
  location.fault = Fault::none;
  opened_stand_ins_.insert(file.text());
  if (tree_.locate(file).fault != Fault::none) warn_of_stand_in(name, location.stand_in);
}

Drive::Location Drive::to_read(std::string_view name) {
  Location location = locate(name);
  if (is_missing(location.fault)) use_stand_in(location, name, false);
  return location;
}

Drive::Location Drive::to_write(std::string_view name) {
  Location location = locate(name);
  if (location.fault == Fault::file_not_found || (location.lacks_folders && may_fall_back()))
    location.fault = Fault::none;
  return location;
}

// In a folder that really exists, SAVES\X.DAT is meant to be a new file even if there is an X.DAT elsewhere.
Drive::Location Drive::to_update(std::string_view name) {
  Location location = to_write(name);
  if (location.fault == Fault::none && !storage().exists(location.path))
    use_stand_in(location, name, tree_.has_folder(file_named(name).parent()));
  return location;
}

Drive::Location Drive::to_remove(std::string_view name) {
  Location location = locate(name);
  if (is_missing(location.fault) && opened_stand_ins_.contains(file_named(name).text()))
    use_stand_in(location, name, false);
  return location;
}

void Drive::prepare(const Location& location) {
  if (location.redirected_name.empty()) return;
  make_host_folders(*this, location.path.parent_path());
  Machine::active().warn_once({fmt::format("{} is written as {}, because its drive or folder is not there",
                                           to_visible_utf8(location.redirected_name), location.path.string()),
                               {Advice::place_to_write}},
                              "redirection");
}

void Drive::drop_stand_in(std::string_view name) { dropped_stand_ins_.insert(file_named(name).text()); }

Entries Drive::all_to_remove(std::string_view pattern) const {
  charge(cost::name_lookup);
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
  if (name.empty()) fail(Fault::path_not_found);
  charge(cost::name_lookup);
  if (name.size() > longest_dos_path) fail_on(name, Fault::bad_name);
  const DosPath folder = absolute(name);
  if (folder.text().size() > longest_dos_path) fail_on(name, Fault::path_not_found);
  if (!has_folder(folder) && !tree_.leads_to_mount(folder)) {
    if (!may_fall_back()) fail_on(name, Fault::path_not_found);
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
  if (location.fault != Fault::none) fail_on(name, location.fault);
  return location;
}

std::string Drive::where_sought(std::string_view name) const {
  const DosPath file = file_named(name);
  const FolderTree::Location on_drive = tree_.locate(file);
  if (!tree_.covers(file) && (on_drive.fault == Fault::none || has_wildcards(name)))
    return tree_.locate(redirected(file)).path.string() + "; the files on C: stand in only for reading";
  if (!may_fall_back() || has_wildcards(name) || dropped_stand_ins_.contains(file.text()))
    return on_drive.path.string();
  return on_drive.path.string() + ", and under " + own_folder_->locate_folder({}).path.string();
}

void Drive::fail_on(std::string_view name, Fault fault) const {
  const std::string shown = to_visible_utf8(name);
  if (!is_missing(fault))
    fail(fault, fmt::format("\"{}\" stands for {}", shown, tree_.locate(file_named(name)).path.string()));
  fail(fault, {fmt::format("\"{}\" was sought as {}\n", shown, where_sought(name)),
               {Advice::files, to_visible_utf8(absolute(name).parent().text())}});
}

}  // namespace retrace::dos
