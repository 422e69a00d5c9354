#include "exported_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <fstream>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/output_name.hpp>
#include <retrace/language/load.hpp>
#include <retrace/language/words.hpp>

#include <retrace/dos/folder_tree.hpp>
#include "disk.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code unreadable;
  std::vector<fs::path> entries(fs::directory_iterator(folder, unreadable), {});
  std::ranges::sort(entries);
  return entries;
}

bool is_bsave_image(const fs::path& file) { return std::ifstream(file, std::ios::binary).get() == 0xFD; }

}  // namespace

ExportedFiles::ExportedFiles(const language::Program& program, const std::vector<std::string>& added,
                             const TrialRun& trial)
    : home_(dos::existing_path(fs::absolute(program.files[0].name).parent_path())),
      current_folders_{home_},
      include_folders_(program.include_folders) {
  for (const std::string& path : added) add(path);
  pack(place_of(program.files[0].name), program.files[0].name);
  add_program(program);
  for (const fs::path& source : trial.sources) add_file(source, FileUse::program);
  for (const fs::path& file : trial.opened) add_file(file, FileUse::data);
  add_all_named();
}

ExportedFiles::ExportedFiles(const std::vector<Path>& sources, const std::vector<std::string>& added)
    : home_(dos::existing_path(fs::absolute(sources[0]).parent_path())), current_folders_{home_} {
  for (const std::string& path : added) add(path);
  for (const Path& source : sources) {
    if (names_cpp(source)) uses_.merge(file_uses_of_cpp(platform::contents_of(source)));
  }
  add_all_named();
}

// This repeats until nothing is added. A program that is found has more file names, and a folder that is
// entered gives each name another place to be found.
void ExportedFiles::add_all_named() {
  for (std::size_t known = 0; known != uses_.size() + current_folders_.size();) {
    known = uses_.size() + current_folders_.size();
    for (const FileUse& use : std::vector(uses_.begin(), uses_.end())) add_named(use);
  }
}

// What lies outside the program's folder goes to the top of the drive.
void ExportedFiles::add(const Path& path) {
  const fs::path place = place_of(path);
  if (!fs::is_directory(path)) return pack(place, path);
  const fs::path top = dos::existing_path(path);
  folders_.insert(place);
  for (fs::recursive_directory_iterator entry(top), end; entry != end; ++entry) {
    if (!is_plainly_in(top, *entry) && !is_public(*entry)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      pack(place / entry->path().lexically_relative(top), *entry);
    } else if (entry->is_directory()) {
      folders_.insert((place / entry->path().lexically_relative(top)).lexically_normal());
    }
  }
}

void ExportedFiles::add_program(const language::Program& program) {
  programs_.insert(dos::existing_path(program.files[0].name));
  for (std::size_t i = 1; i < program.files.size(); ++i) add_include(program.files[i].name);
  uses_.merge(file_uses_of(program));
}

// A file of settings can be valid BASIC, so an $INCLUDE alone is no reason to pack a private file.
void ExportedFiles::add_include(const Path& file) {
  const fs::path place = place_of(file);
  // Several programs often share a .BI in the folder above them.
  const bool is_shared_source = names_source(file) && !is_hidden(place.filename()) &&
                                dos::existing_path(file) == fs::absolute(file).lexically_normal() &&
                                !dos::lies_in(dos::existing_path(file), home_);
  if (!is_public(file) && !is_shared_source && !files_.contains(place.generic_string())) {
    throw Failure(
        fmt::format("the $INCLUDE {0} is hidden or lies outside the program's folder; if anyone may read "
                    "it, name it with --add '{0}'",
                    file.string()));
  }
  pack(place, file);
}

// As in a run, C:\QB\X.DAT is QB\X.DAT if there is one, or else X.DAT.
void ExportedFiles::add_named(const FileUse& use) {
  const auto find_longest_tail = [this](std::span<const std::string> path, bool folders) {
    std::vector<Path> found;
    for (; !path.empty() && found.empty(); path = path.subspan(1)) {
      for (const Path& start : current_folders_)
        std::ranges::move(find(start, path, folders), std::back_inserter(found));
    }
    return found;
  };
  const std::span<const std::string> path = use.path;
  const bool is_entered = use.kind == FileUse::folder;
  for (const Path& folder : find_longest_tail(is_entered ? path : path.first(path.size() - 1), true)) {
    folders_.insert(folder.lexically_relative(home_));
    // A link to a folder above would give new paths without end.
    if (is_entered && !dos::link_target(folder)) current_folders_.insert(folder);
  }
  if (is_entered || use.kind == FileUse::output) return;
  for (const Path& file : find_longest_tail(path, false)) add_file(file, use.kind);
}

void ExportedFiles::add_file(const Path& file, FileUse::Kind kind) {
  if (!is_public(file) || (kind == FileUse::image && !is_bsave_image(file))) return;
  if (kind == FileUse::program || names_basic(file)) {
    if (programs_.contains(dos::existing_path(file))) return pack(file.lexically_relative(home_), file);
    const auto program = language::load_file(file, include_folders_).program;
    if (program && kind != FileUse::program) return;  // another program, which this one does not start
    if (program) add_program(*program);
  }
  pack(file.lexically_relative(home_), file);
}

std::vector<fs::path> ExportedFiles::find(const Path& folder, std::span<const std::string> patterns,
                                          bool folders) {
  const auto [listing, is_new] = listings_.try_emplace(folder);
  if (is_new) {
    listing->second = entries_of(folder);
    std::erase_if(listing->second, [this](const Path& entry) { return !is_public(entry); });
  }
  std::vector<Path> found;
  for (const Path& entry : listing->second) {
    if (!fits_pattern(entry.filename().string(), patterns[0])) continue;
    if (patterns.size() > 1) {
      std::ranges::move(find(entry, patterns.subspan(1), folders), std::back_inserter(found));
    } else if (folders ? fs::is_directory(entry) : fs::is_regular_file(entry)) {
      found.push_back(entry);
    }
  }
  return found;
}

bool ExportedFiles::is_public(const Path& path) const { return is_plainly_in(home_, path); }

fs::path ExportedFiles::place_of(const Path& path) const {
  const fs::path full = fs::is_directory(path)
                            ? dos::existing_path(path)
                            : dos::existing_path(fs::absolute(path).parent_path()) / path.filename();
  const fs::path place = full.lexically_relative(home_);
  return place.empty() || *place.begin() == ".." ? full.filename() : place;
}

void ExportedFiles::pack(const Path& place, const Path& file) {
  const auto [packed, is_new] = files_.emplace(place.lexically_normal().generic_string(), file);
  if (!is_new && !fs::equivalent(packed->second, file))
    throw Failure(
        fmt::format("{} and {} would both be {}", packed->second.string(), file.string(), packed->first));
}

std::vector<std::string> ExportedFiles::empty_folders() const {
  std::vector<std::string> names;
  for (const Path& folder : folders_) {
    const std::string name = folder.generic_string() + '/';
    const auto next = files_.lower_bound(name);
    if (folder != "." && (next == files_.end() || !next->first.starts_with(name))) names.push_back(name);
  }
  return names;
}

void ExportedFiles::leave_out(const Path& output, bool (*is_ours)(std::string_view)) {
  if (std::erase_if(files_, [&](const auto& file) { return is_same_place(file.second, output); }) > 0 &&
      !is_ours(platform::contents_of(output)))
    throw Failure(fmt::format("-o {} would overwrite one of the program's files", output.string()));
}

void ExportedFiles::print(std::string_view core, const Path& output) const {
  constexpr std::size_t most_named = 100;
  if (!fs::is_regular_file(output)) return;  // it may be standard output
  const std::vector<std::string> folders = empty_folders();
  fmt::print("{} holds {}{}\n", output.string(), core,
             files_.empty() && folders.empty() ? ", and no files." : " and:");
  for (const auto& [place, file] : files_)
    fmt::print("{:>10}  {}\n", fs::file_size(file), language::visible(place));
  for (const std::string& folder : folders) fmt::print("{:>10}  {}\n", "empty", language::visible(folder));

  std::vector<std::string> names = left_behind(most_named + 2);
  std::erase_if(names, [&](const std::string& name) { return is_same_place(home_ / name, output); });
  if (names.empty()) return;
  fmt::print("Left behind in the program's folder:\n");
  for (std::size_t i = 0; i < std::min(names.size(), most_named); ++i)
    fmt::print("{:>10}  {}\n", "-", language::visible(names[i]));
  fmt::print("{}If the program needs one of these, name it with --add.\n",
             names.size() > most_named ? "There are more. " : "");
}

std::vector<std::string> ExportedFiles::left_behind(std::size_t most) const {
  std::vector<std::string> names;
  for (std::deque<Path> folders{home_}; !folders.empty(); folders.pop_front()) {
    for (const Path& entry : entries_of(folders.front())) {
      if (names.size() == most) return names;
      const Path place = entry.lexically_relative(home_);
      const bool is_folder = dos::host_entry(entry).type == fs::file_type::directory;
      if (is_folder && is_public(entry) && !entries_of(entry).empty()) {
        folders.push_back(entry);
      } else if (!files_.contains(place.generic_string()) && !folders_.contains(place)) {
        names.push_back(place.generic_string() + (is_folder ? "/" : ""));
      }
    }
  }
  return names;
}

}  // namespace retrace::cli
