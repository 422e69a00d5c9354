#include "files/drive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/text/code_page.hpp>
#include <utility>

#include "control/flow.hpp"
#include "core/advice.hpp"
#include "core/runtime.hpp"
#include "files/costs.hpp"
#include "files/disk_file.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;
using retrace::code_page::to_visible_utf8;

bool is_missing(int number) { return number == error::file_not_found || number == error::path_not_found; }

/// Of C:\QB\X.DAT these are QB\X.DAT and X.DAT.
std::vector<std::string_view> tails_of(std::string_view name) {
  std::vector<std::string_view> tails{without_letter(name)};
  for (std::size_t end = 0; (end = tails.back().find_first_of(dos_separators)) != std::string_view::npos;) {
    tails.push_back(tails.back().substr(end + 1));
  }
  return tails;
}

bool is_source(const fs::path& path) {
  return std::ranges::any_of(runtime().surroundings().own_files,
                             [&](const fs::path& source) { return storage().are_same(source, path); });
}

}  // namespace

Drive::Drive() : tree_(runtime().drive()) {
  const Surroundings& surroundings = runtime().surroundings();
  for (const Mount& mount : surroundings.mounts) {
    tree_.mount(DosPath{}.followed_by(retrace::code_page::from_utf8(mount.dos_folder)), mount.folder);
  }
  if (!surroundings.own_files.empty()) own_folder_.emplace(surroundings.own_files[0].parent_path() / ".");
}

Drive::Location Drive::locate(std::string_view name) const {
  retrace::charge(file_cost::name_lookup);
  return tree_.locate(name);
}

bool Drive::may_fall_back() const { return own_folder_ && literal_ == 0 && !errors_are_trapped(); }

/// Whether the name lies in a folder that CHDIR missed, for which the program's own now stands.
bool Drive::is_guessed(std::string_view name) const {
  const DosPath path = tree_.absolute(name);
  return std::ranges::any_of(guessed_folders_,
                             [&](const DosPath& folder) { return path.starts_with(folder); });
}

/// The longest tail of the name that gives this result in the program's own folder.
std::optional<fs::path> Drive::own_entry(std::string_view name, int with_error) const {
  if (!own_folder_) return std::nullopt;
  for (const std::string_view tail : tails_of(name)) {
    Location location = own_folder_->locate(tail);
    if (location.error == with_error) return std::move(location.path);
  }
  return std::nullopt;
}

Drive::Location Drive::used(std::string_view name, Location location) {
  if (own_folder_ && location.error == 0) {
    std::string& known = used_as_.try_emplace(location.path, in_capitals(name)).first->second;
    if (known != in_capitals(name)) known.clear();
  }
  return location;
}

Drive::Location Drive::fall_back(std::string_view name, const fs::path& path) {
  if (!std::exchange(fell_back_, true)) {
    machine().warn_once(
        fmt::format("{} is not on the drive, so {} stands in, as the program's own folder will for whatever "
                    "else is missing; --drive or --mount says where files are",
                    to_visible_utf8(name), path.string()));
  }
  return {path};
}

Drive::Location Drive::to_read(std::string_view name) {
  Location location = locate(name);
  const auto own = is_missing(location.error) ? own_entry(name, 0) : std::nullopt;
  if (!own) return used(name, location);
  if (!may_fall_back()) {
    said_missing_.insert(*own);
    return location;
  }
  said_missing_.erase(*own);
  return used(name, fall_back(name, *own));
}

Drive::Location Drive::to_write(std::string_view name) {
  Location location = locate(name);
  if (location.error == error::file_not_found) location.error = 0;
  if (is_guessed(name) && is_source(location.path)) return {location.path, error::path_not_found};
  if (location.error != error::path_not_found || !may_fall_back()) return used(name, location);
  auto own = own_entry(name, 0);
  if (!own) own = own_entry(name, error::file_not_found);
  if (!own || is_source(*own) || said_missing_.contains(*own)) return location;
  return used(name, fall_back(name, *own));
}

Drive::Location Drive::to_remove(std::string_view name) {
  Location location = locate(name);
  auto own = is_missing(location.error) && may_fall_back() ? own_entry(name, 0) : std::nullopt;
  if (location.error == 0 && is_guessed(name)) own = location.path;
  if (!own) return location;
  const auto known = used_as_.find(*own);
  const bool allowed = known != used_as_.end() && known->second == in_capitals(name) && !is_source(*own);
  return {*own, allowed ? 0 : error::file_not_found};
}

std::vector<FolderTree::Entry> Drive::all_to_remove(std::string_view pattern) const {
  retrace::charge(file_cost::name_lookup);
  if (is_guessed(pattern)) return {};
  return tree_.find(pattern);
}

std::vector<FolderTree::Entry> Drive::list(std::string_view pattern) {
  retrace::charge(file_cost::name_lookup);
  auto entries = tree_.find(pattern);
  if (!entries.empty() || !may_fall_back()) return entries;
  for (const std::string_view tail : tails_of(pattern)) {
    entries = own_folder_->find(tail);
    if (entries.empty()) continue;
    fall_back(pattern, entries.front().path.parent_path());
    break;
  }
  return entries;
}

void Drive::change_folder(std::string_view name) {
  if (name.empty()) raise(error::path_not_found);
  retrace::charge(file_cost::name_lookup);
  if (name.size() > longest_dos_path) fail(error::bad_file_name, name);
  DosPath folder = tree_.absolute(name);
  if (tree_.locate_folder(folder).error != 0 && !tree_.leads_to_mount(folder)) {
    if (!may_fall_back()) fail(error::path_not_found, name);
    DosPath tail{.parts = folder.parts};
    while (!tail.parts.empty() && own_folder_->locate_folder(tail).error != 0)
      tail.parts.erase(tail.parts.begin());
    tree_.mount(folder, fall_back(name, own_folder_->locate_folder(tail).path).path);
    guessed_folders_.push_back(folder);
  }
  tree_.set_current_folder(std::move(folder));
}

bool Drive::is_folder(std::string_view name) const { return tree_.locate_folder(absolute(name)).error == 0; }

fs::path Drive::checked(std::string_view name, const Location& location) const {
  if (location.error != 0) fail(location.error, name);
  return location.path;
}

std::string Drive::where_sought(std::string_view name) const {
  std::string on_drive = tree_.locate(name).path.string();
  const bool has_wildcards = name.find_first_of("*?") != std::string_view::npos;
  const bool spared = is_guessed(name) ? !tree_.find(name).empty() : own_entry(name, 0).has_value();
  if (spared) return on_drive + "; the program's own folder has a match, which was left alone";
  if (!may_fall_back() || has_wildcards) return on_drive;
  return on_drive + ", and under " + own_folder_->locate_folder({}).path.string();
}

void Drive::fail(int number, std::string_view name) const {
  const std::string shown = to_visible_utf8(name);
  if (!is_missing(number))
    raise(number, fmt::format("\"{}\" stands for {}", shown, tree_.locate(name).path.string()));
  DosPath folder = tree_.absolute(name);
  folder.letter = letter_of(name).value_or(folder.letter);
  if (!folder.parts.empty()) folder.parts.pop_back();
  raise(number, fmt::format("\"{}\" was sought as {}\n"
                            "Say where it is: --drive DIR is the whole disk, and --mount '{}=DIR' one folder",
                            shown, where_sought(name), to_visible_utf8(folder.text())));
}

Drive& drive() { return state<Drive>(); }

std::string read_whole_file(std::string_view name, std::size_t limit) {
  DiskFile file(drive().checked(name, drive().to_read(name)), DiskFile::Use::read);
  return file.read(0, std::min(limit, static_cast<std::size_t>(file.size())));
}

void write_whole_file(std::string_view name, std::string_view bytes) {
  DiskFile::replace(drive().checked(name, drive().to_write(name)), bytes);
}

}  // namespace qb::detail
