// DIR, in the columns of MS-DOS 5, which programs take apart.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "files/drive.hpp"
#include "shell/commands.hpp"

namespace qb::detail::shell {
namespace {

struct DirEntry {
  DosName name;
  bool is_folder;
  std::int64_t size = 0;
};

/// Here a name without a dot has any extension.
std::string dir_pattern(const Command& command) {
  std::string pattern = as_pattern(command.names.empty() ? "" : command.names[0]);
  const auto [folder, last] = split_last(pattern);
  if (last.starts_with('.')) return pattern.insert(folder.size(), "*");
  return last.find('.') == last.npos ? pattern + ".*" : pattern;
}

std::vector<DirEntry> entries_for(const std::string& pattern, bool with_dots) {
  std::vector<DirEntry> entries;
  if (with_dots) entries = {{{".", ""}, true}, {{"..", ""}, true}};
  for (const auto& [name, path, is_folder] : matches_of(pattern))
    entries.push_back({name, is_folder, is_folder ? 0 : storage().size_of(path)});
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

/// By name, extension, size and folders first, the first letter counting most.
void sort_by(std::vector<DirEntry>& entries, std::string_view letters) {
  for (std::size_t i = letters.size(); i-- > 0;) {
    const auto before = [letter = letters[i]](const DirEntry& a, const DirEntry& b) {
      if (letter == 'N')
        return std::tie(a.name.base, a.name.extension) < std::tie(b.name.base, b.name.extension);
      if (letter == 'E') return a.name.extension < b.name.extension;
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

/// The host's dates would make two copies of a folder differ.
void list_in_full(const std::vector<DirEntry>& entries, Stream& out) {
  for (auto [name, is_folder, size] : entries) {
    name.base.resize(8, ' ');
    name.extension.resize(3, ' ');
    out.line(fmt::format("{} {} {} 01-01-80  12:00a", name.base, name.extension,
                         is_folder ? "<DIR>    " : fmt::format("{:9}", size)));
  }
}

}  // namespace

void dir(const Command& command, Stream& out) {
  command.expect(0, 1, "ABLOPWV");
  if (command.has_switch('P')) out.pause_with(any_key);
  const std::string pattern = dir_pattern(command);
  const auto [start, last] = split_last(pattern);
  const DosPath folder = drive().absolute(start);
  const bool bare = command.has_switch('B');
  auto entries =
      entries_for(pattern, !bare && last == "*.*" && !folder.parts.empty() && drive().is_folder(start));
  keep_attributes(entries, command.switch_value('A').value_or(""));
  sort_by(entries, command.switch_value('O').value_or(""));
  std::int64_t bytes = 0;
  for (DirEntry& entry : entries) {
    bytes += entry.size;
    if (!command.has_switch('L')) continue;
    for (std::string* part : {&entry.name.base, &entry.name.extension})
      std::ranges::transform(*part, part->begin(),
                             [](unsigned char c) { return c < 0x80 ? std::tolower(c) : c; });
  }

  if (!bare)
    out.write(fmt::format("\r\n Volume in drive {} has no label\r\n Directory of {}\r\n\r\n", folder.letter,
                          folder.text()));
  if (entries.empty()) throw Complaint{drive().is_folder(start) ? "File not found" : "Path not found"};
  if (bare) {
    for (const DirEntry& entry : entries) out.line(entry.name.text());
    return;
  }
  command.has_switch('W') ? list_wide(entries, out) : list_in_full(entries, out);
  out.line(fmt::format("{:9} file(s) {:10} bytes", entries.size(), bytes));
  out.line(fmt::format("{:28} bytes free", free_disk_space));
}

}  // namespace qb::detail::shell
