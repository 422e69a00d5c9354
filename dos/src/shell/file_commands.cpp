// TYPE, COPY, DEL and REN.
#include <fmt/format.h>

#include <algorithm>

#include <retrace/dos/devices.hpp>
#include <retrace/dos/drive.hpp>
#include <retrace/dos/drive_changes.hpp>
#include <retrace/emu/meter.hpp>
#include "costs.hpp"
#include "shell/commands.hpp"

namespace retrace::dos {
namespace {

constexpr char end_of_text = 26;

using Found = std::vector<FolderTree::Entry>;

/// NUL is returned as an entry with no path.
Found files_to_read(Drive& drive, const std::string& name) {
  if (device_named(name) == Device::null) return {{{"NUL", ""}, {}, false}};
  Found files = matches_of(drive, as_pattern(drive, name));
  std::erase_if(files, [](const auto& entry) { return entry.is_folder; });
  if (files.empty()) throw CommandError{"File not found - " + name};
  return files;
}

void add_contents(Drive& drive, std::string& bytes, const std::filesystem::path& path, bool as_text) {
  if (path.empty()) return;
  DiskFile file(drive, path);
  if (std::ssize(bytes) + file.size() > free_disk_space) fail(Fault::disk_full);
  const std::string added = file.read(0, static_cast<std::size_t>(file.size()));
  spend(cost::block_byte * std::ssize(added));
  bytes.append(added, 0, as_text ? added.find(end_of_text) : added.npos);
}

/// The target's folder, with its last part filled in from the source's name.
std::string target_for(const DosName& source, const std::string& target) {
  const auto [folder, last] = split_last(target);
  const auto pattern = DosName::parse(last);
  return pattern ? std::string(folder) + source.renamed(*pattern).text() : target;
}

void put_copy(Dos& dos, const std::string& target, std::string_view bytes) {
  if (device_named(target)) return Stream(dos, target, false).write(bytes.substr(0, bytes.find(end_of_text)));
  DiskFile::replace(dos.drive(), place_to_write(dos.drive(), target), bytes);
}

bool is_sure_to_delete_all(Dos& dos) {
  Stream screen(dos);
  screen.line("All files in directory will be deleted!");
  for (;;) {
    screen.write("Are you sure (Y/N)?");
    const std::string answer = in_capitals(read_typed_line(dos));
    screen.line();
    if (answer.starts_with('Y') || answer.starts_with('N')) return answer.starts_with('Y');
  }
}

}  // namespace

std::string as_pattern(Drive& drive, const std::string& name) {
  if (split_last(name).second.empty()) return name + "*.*";
  return drive.is_folder(name) ? name + "\\*.*" : name;
}

Found matches_of(Drive& drive, const std::string& pattern) {
  std::optional<Drive::NoFallback> no_fallback;
  if (has_wildcards(pattern) && !drive.absolute(split_last(pattern).first).parts.empty())
    no_fallback.emplace(drive);
  return drive.list(pattern);
}

void type(Dos& dos, const Command& command, Stream& out) {
  Drive& drive = dos.drive();
  command.expect(1, 1);
  if (has_wildcards(as_pattern(drive, command.names[0])))
    throw CommandError{"Invalid filename or file not found"};
  std::string text;
  add_contents(drive, text, files_to_read(drive, command.names[0])[0].path, true);
  out.write(text);
}

void copy(Dos& dos, const Command& command, Stream& out) {
  Drive& drive = dos.drive();
  command.expect(1, command.names.size(), "ABVY");
  Found sources = files_to_read(drive, command.names[0]);
  std::size_t next = 1;
  for (; next + 1 < command.names.size() && command.names[next] == "+"; next += 2) {
    for (auto& file : files_to_read(drive, command.names[next + 1])) sources.push_back(std::move(file));
  }
  command.expect(1, next + 1, "ABVY");
  const std::string target = as_pattern(drive, next < command.names.size() ? command.names[next] : "");

  // Several files become one if they are joined by +, or have only one name to go to.
  if (next > 1 || (sources.size() > 1 && !has_wildcards(target))) {
    const bool as_text = !command.has_switch('B');
    std::string bytes;
    for (const auto& source : sources) {
      out.line(source.name.text());
      add_contents(drive, bytes, source.path, as_text);
    }
    put_copy(dos, target_for(sources[0].name, target), as_text ? bytes + end_of_text : bytes);
    return out.line("        1 file(s) copied");
  }
  for (const auto& source : sources) {
    if (has_wildcards(as_pattern(drive, command.names[0]))) out.line(source.name.text());
    const std::string name = target_for(source.name, target);
    if (!device_named(name) && drive.storage().are_same(source.path, place_to_write(drive, name).path))
      throw CommandError{"File cannot be copied onto itself"};
    std::string bytes;
    add_contents(drive, bytes, source.path, command.has_switch('A'));
    put_copy(dos, name, bytes);
  }
  out.line(fmt::format("{:9} file(s) copied", sources.size()));
}

void del(Dos& dos, const Command& command, Stream& /*out*/) {
  Drive& drive = dos.drive();
  command.expect(1, 1);
  const std::string pattern = as_pattern(drive, command.names[0]);
  if (split_last(pattern).second == "*.*" && !is_sure_to_delete_all(dos)) return;
  const Drive::NoFallback no_fallback(drive);
  remove_files(drive, pattern);
}

void ren(Dos& dos, const Command& command, Stream& /*out*/) {
  Drive& drive = dos.drive();
  command.expect(2, 2);
  const std::string& from = command.names[0];
  const std::string& to = command.names[1];
  if (!split_last(to).first.empty()) throw CommandError{"Invalid filename or file not found"};
  const std::string folder(split_last(from).first);
  Found files = drive.all_to_remove(from);
  std::erase_if(files, [](const auto& entry) { return entry.is_folder; });
  if (files.empty()) fail(Fault::file_exists);  // DOS has one message for both
  const Drive::NoFallback no_fallback(drive);
  for (const auto& file : files)
    rename_entry(drive, folder + file.name.text(), target_for(file.name, folder + to));
}

}  // namespace retrace::dos
