// The statements that work on names: files and folders as a whole. SHELL is here too.
#include <fmt/format.h>

#include <retrace/basic/files.hpp>
#include <retrace/dos/drive.hpp>
#include <retrace/dos/drive_changes.hpp>
#include <retrace/dos/storage.hpp>
#include "console/console.hpp"
#include "core/state.hpp"
#include "files/costs.hpp"

namespace qb {

using namespace detail;

namespace {

/// "NAME    .EXT<DIR> ", four to a row of 80 columns.
void list(const dos::FolderTree::Entry& entry) {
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
  with_basic_errors([&] { dos::remove_files(drive(), view_of(pattern)); });
}

void NAME(Text from, Text to) {
  retrace::statement(file_cost::statement);
  with_basic_errors([&] { dos::rename_entry(drive(), view_of(from), view_of(to)); });
}

void FILES(Text pattern) {
  retrace::statement(file_cost::statement);
  console().write(drive().current_folder());
  console().end_line();
  const auto entries = drive().list(view_of(pattern));
  if (entries.empty())
    with_basic_errors([&] { drive().fail_on(view_of(pattern), dos::Fault::file_not_found); });
  for (const auto& entry : entries) list(entry);
  console().write(fmt::format("\r {} Bytes free\r\r", dos::free_disk_space));
  console().finish();
}

void MKDIR(Text folder) {
  retrace::statement(file_cost::statement);
  with_basic_errors([&] { dos::make_folder(drive(), view_of(folder)); });
}

void CHDIR(Text folder) {
  retrace::statement(file_cost::statement);
  with_basic_errors([&] { drive().change_folder(view_of(folder)); });
}

void RMDIR(Text folder) {
  retrace::statement(file_cost::statement);
  with_basic_errors([&] { dos::remove_folder(drive(), view_of(folder)); });
}

void SHELL(Text command) {
  console().hand_cursor_to_dos();
  with_basic_errors([&] { state().dos.shell(view_of(command)); });
  console().take_cursor_from_dos();
  retrace::statement(file_cost::statement);
}

}  // namespace qb
