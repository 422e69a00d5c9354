// The statements that work on names: files and folders as a whole.
#include <retrace/basic/files.hpp>

#include "console/console.hpp"
#include "files/costs.hpp"
#include "files/drive.hpp"
#include "files/drive_changes.hpp"
#include "files/storage.hpp"

namespace qb {

using namespace detail;

namespace {

/// "NAME    .EXT<DIR> ", four to a row of 80 columns.
void list(const FolderTree::Entry& entry) {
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
  remove_files(view_of(pattern));
}

void NAME(Text from, Text to) {
  retrace::statement(file_cost::statement);
  rename_entry(view_of(from), view_of(to));
}

void FILES(Text pattern) {
  retrace::statement(file_cost::statement);
  console().write(drive().current_folder());
  console().end_line();
  const auto entries = drive().list(view_of(pattern));
  if (entries.empty()) drive().fail(error::file_not_found, view_of(pattern));
  for (const auto& entry : entries) list(entry);
  console().write("\r " + std::to_string(free_disk_space) + " Bytes free\r\r");
  console().finish();
}

void MKDIR(Text folder) {
  retrace::statement(file_cost::statement);
  make_folder(view_of(folder));
}

void CHDIR(Text folder) {
  retrace::statement(file_cost::statement);
  drive().change_folder(view_of(folder));
}

void RMDIR(Text folder) {
  retrace::statement(file_cost::statement);
  remove_folder(view_of(folder));
}

}  // namespace qb
