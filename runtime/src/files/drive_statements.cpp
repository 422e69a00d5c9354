// The statements that work on names: files and folders as a whole.
#include <retrace/basic/files.hpp>

#include "console/console.hpp"
#include "files/channels.hpp"
#include "files/costs.hpp"
#include "files/drive.hpp"

namespace qb {

using namespace detail;
namespace fs = std::filesystem;

namespace {

/// Reports the error `instead_of` as `code`.
fs::path locate(Text name, int instead_of, int code) {
  try {
    return drive().locate(view_of(name));
  } catch (const Error& failure) {
    raise(failure.number() == instead_of ? code : failure.number());
  }
}

fs::path locate_file(Text name) {
  if (name.empty()) raise(error::file_not_found);
  return locate(name, error::path_not_found, error::file_not_found);
}

fs::path locate_folder(Text name) { return locate(name, error::bad_file_name, error::path_not_found); }

std::vector<Drive::Entry> find_or_nothing(Text pattern) {
  try {
    return drive().find(view_of(pattern));
  } catch (const Error&) {
    return {};
  }
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

void erase(const fs::path& path) {
  std::error_code failure;
  fs::remove(path, failure);
  if (failure) raise_for(failure);
}

std::vector<fs::path> files_named(Text pattern) {
  std::vector<fs::path> paths;
  if (view_of(pattern).find_first_of("*?") == std::string_view::npos) {
    paths.push_back(locate_file(pattern));
  } else {
    for (const Drive::Entry& entry : find_or_nothing(pattern)) paths.push_back(entry.path);
  }
  std::erase_if(paths, [](const fs::path& path) { return !is_there(path) || is_folder(path); });
  return paths;
}

/// "NAME    .EXT<DIR> ", four to a row of 80 columns.
void list(const Drive::Entry& entry) {
  constexpr int entry_width = 18;
  std::string text = entry.name.base;
  text.resize(8, ' ');
  if (!entry.name.extension.empty()) text += '.' + entry.name.extension;
  text.resize(12, ' ');
  text += entry.is_folder ? "<DIR> " : "      ";
  console().write(text);
  if (console().column() + entry_width > console().width()) console().end_line();
}

}  // namespace

void KILL(Text pattern) {
  retrace::statement(file_cost::statement);
  const std::vector<fs::path> paths = files_named(pattern);
  if (paths.empty()) raise(error::file_not_found);
  for (const fs::path& path : paths) {
    if (channels().is_open(path)) raise(error::file_already_open);
    erase(path);
  }
}

void NAME(Text from, Text to) {
  retrace::statement(file_cost::statement);
  const fs::path source = locate_file(from);
  const fs::path target = locate_file(to);
  if (!is_there(source)) raise(error::file_not_found);
  if (channels().is_open(source)) raise(error::file_already_open);
  if (drive().is_in_use(source)) raise(error::path_file_access_error);
  if (is_there(target)) raise(error::file_already_exists);
  std::error_code failure;
  fs::rename(source, target, failure);
  if (failure) raise_for(failure);
}

void FILES(Text pattern) {
  retrace::statement(file_cost::statement);
  console().write(drive().current_folder());
  console().end_line();
  std::vector<Drive::Entry> entries = find_or_nothing(pattern);
  if (entries.empty()) raise(error::file_not_found);
  for (const Drive::Entry& entry : entries) list(entry);
  // DOSBox's figure. The host's own would make two runs differ.
  console().write("\r 262111744 Bytes free\r\r");
  console().finish();
}

void MKDIR(Text folder) {
  retrace::statement(file_cost::statement);
  const fs::path path = locate_folder(folder);
  if (is_there(path)) raise(error::path_file_access_error);
  std::error_code failure;
  fs::create_directory(path, failure);
  if (failure) raise_for(failure);
}

void CHDIR(Text folder) {
  retrace::statement(file_cost::statement);
  drive().change_folder(view_of(folder));
}

void RMDIR(Text folder) {
  retrace::statement(file_cost::statement);
  const fs::path path = locate_folder(folder);
  if (!is_folder(path)) raise(error::path_not_found);
  if (drive().is_in_use(path)) raise(error::path_file_access_error);
  erase(path);
}

void SHELL(Text /*command*/) {
  retrace::statement(file_cost::statement);
  raise(error::advanced_feature_unavailable);
}

}  // namespace qb
