// DIR, in the columns of MS-DOS 5, which programs take apart.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include <retrace/dos/drive.hpp>
#include <retrace/dos/storage.hpp>
#include <retrace/dos/written_files.hpp>
#include "shell/commands.hpp"

namespace retrace::dos {
namespace {

struct DirEntry {
  DosName name;
  bool is_folder;
  FileDate date;
  std::int64_t size = 0;
};

/// For DIR, a name without a dot matches any extension.
std::string dir_pattern(Drive& drive, const Command& command) {
  std::string pattern = as_pattern(drive, command.names.empty() ? "" : command.names[0]);
  const auto [folder, last] = split_last(pattern);
  if (last.starts_with('.')) return pattern.insert(folder.size(), "*");
  return last.find('.') == last.npos ? pattern + ".*" : pattern;
}

std::vector<DirEntry> entries_for(Drive& drive, const std::string& pattern, bool with_dots) {
  std::vector<DirEntry> entries;
  if (with_dots) {
    const FileDate date = drive.written_files().date_of(drive.host_folder(split_last(pattern).first));
    entries = {{{".", ""}, true, date}, {{"..", ""}, true, date}};
  }
  for (const auto& [name, path, is_folder] : matches_of(drive, pattern))
    entries.push_back({name, is_folder, drive.written_files().date_of(path),
                       is_folder ? 0 : drive.storage().size_of(path)});
  return entries;
}

/// Of the attributes there is only D, for folders; all files count as archived.
void keep_attributes(std::vector<DirEntry>& entries, std::string_view letters) {
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (letters[i] == '-') continue;
    const bool wanted = i == 0 || letters[i - 1] != '-';
    std::erase_if(entries, [&](const DirEntry& entry) {
      return (letters[i] == (entry.is_folder ? 'D' : 'A')) != wanted;
    });
  }
}

/// By name, extension, date, size and folders first, the first letter counting most.
void sort_by(std::vector<DirEntry>& entries, std::string_view letters) {
  for (std::size_t i = letters.size(); i-- > 0;) {
    const auto before = [letter = letters[i]](const DirEntry& a, const DirEntry& b) {
      if (letter == 'N')
        return std::tie(a.name.base, a.name.extension) < std::tie(b.name.base, b.name.extension);
      if (letter == 'E') return a.name.extension < b.name.extension;
      if (letter == 'D') return std::tie(a.date.day, a.date.time) < std::tie(b.date.day, b.date.time);
      return letter == 'S' ? a.size < b.size : letter == 'G' && a.is_folder && !b.is_folder;
    };
    const bool reversed = i > 0 && letters[i - 1] == '-';
    std::ranges::stable_sort(
        entries, [&](const auto& a, const auto& b) { return reversed ? before(b, a) : before(a, b); });
  }
}

void list_wide(const std::vector<DirEntry>& entries, Stream& out) {
  constexpr std::size_t in_a_row = 5;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::string name =
        entries[i].is_folder ? '[' + entries[i].name.text() + ']' : entries[i].name.text();
    const bool ends_row = (i + 1) % in_a_row == 0 || i + 1 == entries.size();
    out.write(ends_row ? name + "\r\n" : fmt::format("{:16}", name));
  }
}

void list_in_full(const std::vector<DirEntry>& entries, Stream& out) {
  for (auto [name, is_folder, date, size] : entries) {
    name.base.resize(8, ' ');
    name.extension.resize(3, ' ');
    out.line(fmt::format("{} {} {} {}", name.base, name.extension,
                         is_folder ? "<DIR>    " : fmt::format("{:9}", size), date.text()));
  }
}

std::string cased(const Command& command, std::string text) {
  if (command.has_switch('L'))
    std::ranges::transform(text, text.begin(),
                           [](unsigned char c) { return c < 0x80 ? std::tolower(c) : c; });
  return text;
}

std::vector<DirEntry> chosen_entries(Drive& drive, const Command& command, const std::string& pattern) {
  const auto [start, last] = split_last(pattern);
  const bool with_dots = !command.has_switch('B') && last == "*.*" && !drive.absolute(start).parts.empty() &&
                         drive.is_folder(start);
  auto entries = entries_for(drive, pattern, with_dots);
  keep_attributes(entries, command.switch_value('A').value_or(""));
  sort_by(entries, command.switch_value('O').value_or(""));
  for (DirEntry& entry : entries)
    entry.name = {cased(command, entry.name.base), cased(command, entry.name.extension)};
  return entries;
}

/// With the last backslash.
std::string prefix_of(const DosPath& folder) { return folder.text() + (folder.parts.empty() ? "" : "\\"); }

/// The folder and all below it, each once, wherever links may lead.
void add_tree(Drive& drive, const DosPath& folder, std::vector<DosPath>& folders,
              std::set<std::filesystem::path>& seen) {
  if (!seen.insert(drive.host_folder(folder.text())).second) return;
  folders.push_back(folder);
  for (const auto& entry : drive.list(prefix_of(folder) + "*.*")) {
    if (entry.is_folder) add_tree(drive, folder.followed_by(entry.name.text()), folders, seen);
  }
}

struct Tally {
  std::string text() const { return fmt::format("{:9} file(s) {:10} bytes", files, bytes); }
  void add(const std::vector<DirEntry>& entries) {
    files += entries.size();
    for (const DirEntry& entry : entries) bytes += entry.size;
  }

  std::size_t files = 0;
  std::int64_t bytes = 0;
};

void list_folder(const Command& command, const DosPath& folder, const std::vector<DirEntry>& entries,
                 Stream& out) {
  if (command.has_switch('B')) {
    const std::string prefix = command.has_switch('S') ? cased(command, prefix_of(folder)) : "";
    for (const DirEntry& entry : entries) out.line(prefix + entry.name.text());
    return;
  }
  if (command.has_switch('S')) out.write(fmt::format("\r\nDirectory of {}\r\n\r\n", folder.text()));
  command.has_switch('W') ? list_wide(entries, out) : list_in_full(entries, out);
  Tally tally;
  tally.add(entries);
  out.line(tally.text());
}

}  // namespace

void dir(Dos& dos, const Command& command, Stream& out) {
  Drive& drive = dos.drive();
  command.expect(0, 1, "ABLOPSWV");
  if (command.has_switch('P')) out.pause_with(any_key);
  const std::string pattern = dir_pattern(drive, command);
  const auto [start, last] = split_last(pattern);
  const DosPath top = drive.absolute(start);
  const bool bare = command.has_switch('B'), descends = command.has_switch('S');
  if (!bare) out.write(fmt::format("\r\n Volume in drive {} has no label\r\n", top.letter));
  if (!bare && !descends) out.write(fmt::format(" Directory of {}\r\n\r\n", top.text()));

  std::optional<Drive::NoFallback> no_fallback;
  if (descends) no_fallback.emplace(drive);
  std::vector<DosPath> folders;
  std::set<std::filesystem::path> seen;
  descends ? add_tree(drive, top, folders, seen) : folders.push_back(top);
  Tally total;
  for (const DosPath& folder : folders) {
    const auto entries =
        chosen_entries(drive, command, descends ? prefix_of(folder) + std::string(last) : pattern);
    if (!entries.empty()) list_folder(command, folder, entries, out);
    total.add(entries);
  }
  if (total.files == 0) throw CommandError{drive.is_folder(start) ? "File not found" : "Path not found"};
  if (bare) return;
  if (descends) out.line("\r\nTotal files listed:\r\n" + total.text());
  out.line(fmt::format("{:28} bytes free", free_disk_space));
}

}  // namespace retrace::dos
