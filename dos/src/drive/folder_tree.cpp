#include <retrace/dos/folder_tree.hpp>

#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <span>

#include <retrace/dos/host_entry.hpp>
#include <retrace/dos/storage.hpp>

namespace retrace::dos {
namespace {

namespace fs = std::filesystem;

std::string name_in_dos(const fs::path& path) {
  return in_capitals(code_page::from_utf8(path.filename().string()));
}

bool may_be_called(const std::string& name) {
  return is_plain_name(name) && host_takes_name(code_page::to_utf8(name));
}

/// The path with all links followed, if it exists and lies inside the folder.
std::optional<fs::path> real_path_in(Storage& storage, const fs::path& folder, const fs::path& path) {
  auto real = storage.real_path(path);
  return real && lies_in(*real, folder) ? real : std::nullopt;
}

}  // namespace

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

FolderTree::FolderTree(Storage& storage, const fs::path& root) : storage_(storage) { mount({}, root); }

void FolderTree::mount(DosPath at, const fs::path& folder) {
  mounts_.push_back({std::move(at), storage_.real_path(folder).value_or(folder)});
}

/// Finds the deepest mount that holds the path. Of two that are equally deep, the later one wins.
const FolderTree::Mount& FolderTree::mount_of(const DosPath& path) const {
  const DosPath sought = covers(path) ? path : DosPath{.parts = path.parts};
  const Mount* best = &mounts_.front();
  for (const Mount& mount : mounts_) {
    if (sought.starts_with(mount.at) && mount.at.parts.size() >= best->at.parts.size()) best = &mount;
  }
  return *best;
}

bool FolderTree::covers(const DosPath& path) const {
  return std::ranges::any_of(mounts_, [&](const Mount& mount) { return path.starts_with(mount.at); });
}

bool FolderTree::leads_to_mount(const DosPath& folder) const {
  return std::ranges::any_of(mounts_, [&](const Mount& mount) { return mount.at.starts_with(folder); });
}

bool FolderTree::holds_mount(const fs::path& folder) const {
  return std::ranges::any_of(mounts_, [&](const Mount& mount) { return lies_in(mount.folder, folder); });
}

// Listing a large folder for each new name would take quadratic time, so its listing is used for a second.
// Only other programs' changes can be seen late: what this run makes is in capitals, and needs no listing.
const FolderTree::Listing& FolderTree::listing_of(const fs::path& folder) const {
  constexpr std::size_t large = 32;
  const auto now = std::chrono::steady_clock::now();
  Listing& listing = listings_[folder];
  if (listing.by_dos_name.size() >= large && now < listing.expires) return listing;
  listing = {{}, now + std::chrono::seconds{1}};
  for (fs::path& path : storage_.contents(folder)) listing.by_dos_name.try_emplace(name_in_dos(path), path);
  return listing;
}

/// The entry that `part` names, in any case. A long host name is found too, though QBasic could not make it.
std::optional<fs::path> FolderTree::find_entry(const fs::path& folder, const std::string& part) const {
  const std::optional<DosName> shortened = DosName::parse(part);
  for (const std::string& wanted : {part, shortened ? shortened->text() : part}) {
    if (wanted.starts_with('.')) continue;
    if (may_be_called(wanted)) {
      fs::path in_capitals = folder / code_page::to_utf8(wanted);
      if (storage_.is_taken(in_capitals)) return in_capitals;
    }
    const auto& names = listing_of(folder).by_dos_name;
    const auto found = names.find(wanted);
    if (found != names.end() && storage_.is_taken(found->second)) return found->second;
  }
  return std::nullopt;
}

FolderTree::Location FolderTree::locate_folder(const DosPath& folder) const {
  const Mount& mount = mount_of(folder);
  Location location{mount.folder, storage_.is_folder(mount.folder) ? Fault::none : Fault::path_not_found};
  for (const std::string& part : std::span(folder.parts).subspan(mount.at.parts.size())) {
    const auto entry = location.fault == Fault::none ? find_entry(location.path, part) : std::nullopt;
    const auto real = entry ? real_path_in(storage_, mount.folder, *entry) : std::nullopt;
    if (real && storage_.is_folder(*real)) {
      location.path = *real;
    } else {
      const bool is_free = location.fault == Fault::none ? !entry : location.lacks_folders;
      location = {location.path / code_page::to_visible_utf8(part), Fault::path_not_found,
                  is_free && may_be_called(part)};
    }
  }
  return location;
}

FolderTree::Location FolderTree::locate(const DosPath& file) const {
  const Mount& mount = mount_of(file);
  if (mount.at.parts.size() == file.parts.size()) return {mount.folder};

  const Location folder = locate_folder(file.parent());
  const std::string& last = file.parts.back();
  if (const auto entry = folder.fault == Fault::none ? find_entry(folder.path, last) : std::nullopt)
    return {*entry, real_path_in(storage_, mount.folder, *entry) ? Fault::none : Fault::access_denied};
  const auto name = DosName::parse(last);
  if (!name || has_wildcards(name->text())) {
    return {folder.path / code_page::to_visible_utf8(last),
            folder.fault != Fault::none ? folder.fault : Fault::bad_name};
  }
  return {folder.path / code_page::to_utf8(name->text()),
          folder.fault != Fault::none ? folder.fault : Fault::file_not_found, folder.lacks_folders};
}

std::vector<FolderTree::Entry> FolderTree::find(const DosPath& folder, const DosName& pattern) const {
  const Location location = locate_folder(folder);
  std::vector<Entry> entries;
  if (location.fault != Fault::none) return entries;
  for (const fs::path& path : storage_.contents(location.path)) {
    const auto name = DosName::parse(name_in_dos(path));
    if (!name || name->text() != name_in_dos(path) || !name->matches(pattern)) continue;
    if (real_path_in(storage_, mount_of(folder).folder, path))
      entries.push_back({*name, path, storage_.is_folder(path)});
  }
  return entries;
}

}  // namespace retrace::dos
