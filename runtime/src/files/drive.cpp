#include "files/drive.hpp"

#include <algorithm>
#include <retrace/basic/error.hpp>
#include <retrace/emu/code_page.hpp>

#include "core/runtime.hpp"
#include "files/costs.hpp"
#include "files/disk_file.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view separators = "\\/";
constexpr std::size_t longest_name = 128;

std::string name_in_dos(const fs::path& path) {
  return in_capitals(retrace::code_page::from_utf8(path.filename().string()));
}

std::vector<fs::path> contents(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return paths;
}

/// True also for a link that leads nowhere.
bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

/// The entry that `part` names, in any case. A long host name is found too, though QBasic could not make it.
std::optional<fs::path> find_entry(const fs::path& folder, std::string_view part) {
  const std::optional<DosName> parsed = DosName::parse(part);
  const std::string as_written = in_capitals(part);
  const std::string shortened = parsed ? parsed->text() : as_written;
  if (parsed && shortened == as_written) {
    fs::path likely = folder / retrace::code_page::to_utf8(shortened);
    if (is_taken(likely)) return likely;
  }
  const std::vector<fs::path> paths = contents(folder);
  for (const std::string& wanted : {as_written, shortened}) {
    const auto found = std::ranges::find(paths, wanted, name_in_dos);
    if (found != paths.end() && !wanted.starts_with('.')) return *found;
  }
  return std::nullopt;
}

bool starts_with(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

Drive::Drive() {
  std::error_code error;
  current_ = root_ = fs::canonical(runtime().drive(), error);
  if (error) raise(error::path_not_found);
}

/// Whether the path, with all links followed, exists and lies inside the drive.
bool Drive::holds(const fs::path& path) const {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return !error && starts_with(real, root_);
}

fs::path Drive::enter(const fs::path& folder, std::string_view part) const {
  if (part.empty() || part == ".") return folder;
  if (part == "..") return folder == root_ ? root_ : folder.parent_path();
  const auto entry = find_entry(folder, part);
  std::error_code ignored;
  if (!entry || !holds(*entry) || !fs::is_directory(*entry, ignored)) raise(error::path_not_found);
  return fs::canonical(*entry, ignored);
}

Drive::Split Drive::split(std::string_view name) const {
  retrace::charge(file_cost::name_lookup);
  if (name.size() > longest_name) raise(error::bad_file_name);
  name = trimmed(name);
  if (name.size() >= 2 && name[1] == ':') name.remove_prefix(2);  // every drive letter means this disk
  fs::path folder = name.find_first_of(separators) == 0 ? root_ : current_;
  if (!holds(folder)) raise(error::path_not_found);
  for (std::size_t end = 0; (end = name.find_first_of(separators)) != std::string_view::npos;) {
    folder = enter(folder, name.substr(0, end));
    name.remove_prefix(end + 1);
  }
  return {folder, name};
}

fs::path Drive::locate(std::string_view name) const {
  const auto [folder, last] = split(name);
  if (const auto entry = find_entry(folder, last)) {
    if (!holds(*entry)) raise(error::path_file_access_error);
    return *entry;
  }
  const auto parsed = DosName::parse(last);
  if (!parsed || parsed->has_wildcards()) raise(error::bad_file_name);
  fs::path path = folder / retrace::code_page::to_utf8(parsed->text());
  if (is_taken(path)) raise(error::path_file_access_error);
  return path;
}

std::vector<Drive::Entry> Drive::find(std::string_view pattern) const {
  const auto [folder, last] = split(pattern);
  const auto wanted = DosName::parse(last.empty() ? "*.*" : last);
  std::vector<Entry> entries;
  if (!wanted) return entries;
  for (const fs::path& path : contents(folder)) {
    const auto name = DosName::parse(name_in_dos(path));
    if (!name || name->text() != name_in_dos(path) || !name->matches(*wanted) || !holds(path)) continue;
    std::error_code ignored;
    entries.push_back({*name, path, fs::is_directory(path, ignored)});
  }
  std::ranges::stable_sort(entries, {},
                           [](const Entry& e) { return std::pair(!e.is_folder, e.name.text()); });
  return entries;
}

void Drive::change_folder(std::string_view name) {
  if (name.empty()) raise(error::path_not_found);
  const auto [folder, last] = split(name);
  current_ = enter(folder, last);
}

std::string Drive::current_folder() const {
  std::string text = "C:";
  if (current_ == root_) return text + '\\';
  for (const fs::path& part : current_.lexically_relative(root_)) text += '\\' + name_in_dos(part);
  return text;
}

bool Drive::is_in_use(const fs::path& folder) const { return starts_with(current_, folder); }

Drive& drive() { return state<Drive>(); }

std::string read_whole_file(std::string_view name, std::size_t limit) {
  DiskFile file(drive().locate(name), DiskFile::Use::read);
  return file.read(0, std::min(limit, static_cast<std::size_t>(file.size())));
}

void write_whole_file(std::string_view name, std::string_view bytes) {
  DiskFile::replace(drive().locate(name), bytes);
}

}  // namespace qb::detail
