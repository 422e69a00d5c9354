// TYPE, COPY, DEL and REN.
#include <fmt/format.h>

#include <algorithm>

#include "console/console.hpp"
#include "console/line_editor.hpp"
#include "files/costs.hpp"
#include "files/devices.hpp"
#include "files/drive.hpp"
#include "files/drive_changes.hpp"
#include "shell/commands.hpp"

namespace qb::detail::shell {
namespace {

constexpr char end_of_text = 26;

using Found = std::vector<FolderTree::Entry>;

/// NUL is one with no path.
Found files_to_read(const std::string& name) {
  if (device_named(name) == Device::null) return {{{"NUL", ""}, {}, false}};
  Found files = matches_of(as_pattern(name));
  std::erase_if(files, [](const auto& entry) { return entry.is_folder; });
  if (files.empty()) throw Complaint{"File not found - " + name};
  return files;
}

void add_contents(std::string& bytes, const std::filesystem::path& path, bool as_text) {
  if (path.empty()) return;
  DiskFile file(path);
  if (std::ssize(bytes) + file.size() > free_disk_space) raise(error::disk_full);
  const std::string added = file.read(0, file.size());
  retrace::spend(file_cost::block_byte * std::ssize(added));
  bytes.append(added, 0, as_text ? added.find(end_of_text) : added.npos);
}

/// The target's folder, with its last part filled in from the source's name.
std::string target_for(const DosName& source, const std::string& target) {
  const auto [folder, last] = split_last(target);
  const auto pattern = DosName::parse(last);
  return pattern ? std::string(folder) + source.renamed(*pattern).text() : target;
}

void put_copy(const std::string& target, std::string_view bytes) {
  if (device_named(target)) return Stream(target, false).write(bytes.substr(0, bytes.find(end_of_text)));
  DiskFile::replace(place_to_write(target), bytes);
}

bool is_sure_to_delete_all() {
  Stream screen;
  screen.line("All files in directory will be deleted!");
  for (;;) {
    screen.write("Are you sure (Y/N)?");
    const std::string answer = in_capitals(edit_line());
    screen.line();
    if (answer.starts_with('Y') || answer.starts_with('N')) return answer.starts_with('Y');
  }
}

}  // namespace

std::string as_pattern(const std::string& name) {
  if (split_last(name).second.empty()) return name + "*.*";
  return drive().is_folder(name) ? name + "\\*.*" : name;
}

Found matches_of(const std::string& pattern) {
  std::optional<Drive::Literally> literally;
  if (has_wildcards(pattern) && !drive().absolute(split_last(pattern).first).parts.empty())
    literally.emplace(drive());
  return drive().list(pattern);
}

void type(const Command& command, Stream& out) {
  command.expect(1, 1);
  if (has_wildcards(as_pattern(command.names[0]))) throw Complaint{"Invalid filename or file not found"};
  std::string text;
  add_contents(text, files_to_read(command.names[0])[0].path, true);
  out.write(text);
}

void copy(const Command& command, Stream& out) {
  command.expect(1, command.names.size(), "ABVY");
  Found sources = files_to_read(command.names[0]);
  std::size_t next = 1;
  for (; next + 1 < command.names.size() && command.names[next] == "+"; next += 2) {
    for (auto& file : files_to_read(command.names[next + 1])) sources.push_back(std::move(file));
  }
  command.expect(1, next + 1, "ABVY");
  const std::string target = as_pattern(next < command.names.size() ? command.names[next] : "");

  // Several files become one if they are joined by +, or have only one name to go to.
  if (next > 1 || (sources.size() > 1 && !has_wildcards(target))) {
    const bool as_text = !command.has_switch('B');
    std::string bytes;
    for (const auto& source : sources) {
      out.line(source.name.text());
      add_contents(bytes, source.path, as_text);
    }
    put_copy(target_for(sources[0].name, target), as_text ? bytes + end_of_text : bytes);
    return out.line("        1 file(s) copied");
  }
  for (const auto& source : sources) {
    if (has_wildcards(as_pattern(command.names[0]))) out.line(source.name.text());
    const std::string name = target_for(source.name, target);
    if (!device_named(name) && storage().are_same(source.path, place_to_write(name).path))
      throw Complaint{"File cannot be copied onto itself"};
    std::string bytes;
    add_contents(bytes, source.path, command.has_switch('A'));
    put_copy(name, bytes);
  }
  out.line(fmt::format("{:9} file(s) copied", sources.size()));
}

void del(const Command& command, Stream& /*out*/) {
  command.expect(1, 1);
  const std::string pattern = as_pattern(command.names[0]);
  if (split_last(pattern).second == "*.*" && !is_sure_to_delete_all()) return;
  const Drive::Literally literally(drive());
  remove_files(pattern);
}

void ren(const Command& command, Stream& /*out*/) {
  command.expect(2, 2);
  const std::string& from = command.names[0];
  const std::string& to = command.names[1];
  if (!split_last(to).first.empty()) throw Complaint{"Invalid filename or file not found"};
  const std::string folder(split_last(from).first);
  Found files = drive().all_to_remove(from);
  std::erase_if(files, [](const auto& entry) { return entry.is_folder; });
  if (files.empty()) raise(error::file_already_exists);  // DOS has one message for both
  const Drive::Literally literally(drive());
  for (const auto& file : files) rename_entry(folder + file.name.text(), target_for(file.name, folder + to));
}

}  // namespace qb::detail::shell
