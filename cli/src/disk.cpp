#include "disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/dos/folder_tree.hpp>
#include <retrace/dos/host_entry.hpp>
#include <retrace/language/words.hpp>

#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

std::string list_of(const std::vector<fs::path>& programs) {
  constexpr std::size_t most_named = 12;
  std::vector<std::string> names;
  for (const fs::path& program : std::span(programs).first(std::min(programs.size(), most_named)))
    names.push_back(language::visible(program.generic_string()));
  if (programs.size() > most_named) names.back() += fmt::format(" and {} more", programs.size() - most_named);
  return language::join(names);
}

std::vector<fs::path> called(const std::vector<fs::path>& programs, const std::string& name) {
  std::string key = language::to_upper(name);
  std::ranges::replace(key, '\\', '/');
  if (!key.ends_with(".BAS")) key += ".BAS";
  std::vector<fs::path> by_path, by_name;
  for (const fs::path& program : programs) {
    if (program.generic_string() == name) return {program};
    if (language::to_upper(program.generic_string()) == key) by_path.push_back(program);
    if (language::to_upper(program.filename().string()) == key) by_name.push_back(program);
  }
  return by_path.empty() ? by_name : by_path;
}

}  // namespace

bool is_hidden(const fs::path& part) { return part != "." && part.string().starts_with('.'); }

bool is_plainly_in(const fs::path& folder, const fs::path& path) {
  const auto real = dos::real_path(path);
  return real && dos::lies_in(*real, folder) && !is_hidden(path.filename()) &&
         std::ranges::none_of(real->lexically_relative(folder), is_hidden);
}

bool is_disk(const fs::path& path) {
  std::error_code ignored;
  return is_directory(path, ignored) || host::is_archive(path);
}

std::vector<fs::path> programs_in(const fs::path& folder) {
  const fs::path top = dos::existing_path(folder);
  std::vector<fs::path> programs;
  for (fs::recursive_directory_iterator entry(top, fs::directory_options::skip_permission_denied), end;
       entry != end; ++entry) {
    if (!is_plainly_in(top, *entry)) {
      entry.disable_recursion_pending();
    } else if (names_basic(*entry) && entry->is_regular_file()) {
      programs.push_back(entry->path().lexically_relative(top));
    }
  }
  std::ranges::sort(programs);
  return programs;
}

fs::path choose_program(const fs::path& disk, const fs::path& folder, const std::string& wanted) {
  const std::vector<fs::path> programs = programs_in(folder);
  if (wanted.empty() && programs.size() == 1) return folder / programs[0];
  const std::vector<fs::path> found = called(programs, wanted.empty() ? disk.stem().string() : wanted);
  if (found.size() == 1) return folder / found[0];
  // A program need not end in .BAS.
  if (found.empty() && !wanted.empty() && is_plainly_in(dos::existing_path(folder), folder / wanted))
    return folder / wanted;
  if (programs.empty()) throw Failure(fmt::format("{} holds no .BAS file", disk.string()));
  if (!found.empty())
    throw Failure(
        fmt::format("{} holds several of that name; give one's path: {}", disk.string(), list_of(found)));
  throw Failure(fmt::format(
      "{} holds {}. Name one of these after it: {}\nTo see them all, try: retrace gallery {} -o SITE",
      disk.string(),
      wanted.empty() ? fmt::format("{} programs", programs.size()) : fmt::format("no {}", wanted),
      list_of(programs), disk.string()));
}

OriginalDisk::OriginalDisk(const fs::path& disk) : given_(disk) {
  if (!is_disk(disk))
    throw Failure(fmt::format("{} is {}", disk.string(),
                              exists(disk) ? "no folder, zip or floppy image" : "not there"));
  if (!host::is_archive(disk)) return;
  const auto files = host::read_archive(disk);
  dos::unpack(files, copy_.emplace().path);
}

ChosenProgram::ChosenProgram(const fs::path& source, const std::string& inner) : file(source) {
  if (inner.empty() && !host::is_archive(source)) return;
  drive = disk.emplace(source).folder();
  file = choose_program(source, drive, inner);
}

}  // namespace retrace::cli
