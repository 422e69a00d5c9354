// SHELL: the commands that are built into DOS's command interpreter. No other program is ever started.
#include <fmt/format.h>

#include <retrace/basic/files.hpp>
#include <retrace/text/code_page.hpp>

#include "console/console.hpp"
#include "console/keys.hpp"
#include "console/line_editor.hpp"
#include "core/runtime.hpp"
#include "files/channels.hpp"
#include "files/costs.hpp"
#include "files/drive.hpp"
#include "files/drive_changes.hpp"
#include "shell/commands.hpp"

namespace qb::detail::shell {
namespace {

/// Calls the function on the command's one name. DOS has one message for all that can go wrong.
void on_folder(const Command& command, void (*function)(std::string_view), const char* complaint) {
  command.expect(1, 1);
  try {
    const Drive::Literally literally(drive());
    function(command.names[0]);
  } catch (const Error&) {
    throw Complaint{complaint};
  }
}

void cd(const Command& command, Stream& out) {
  if (command.names.empty() || without_letter(command.names[0]).empty())
    return out.line(drive().absolute(command.names.empty() ? "" : command.names[0]).text());
  on_folder(
      command, [](std::string_view name) { drive().change_folder(name); }, "Invalid directory");
}

void md(const Command& command, Stream& /*out*/) {
  on_folder(command, make_folder, "Unable to create directory");
}

void rd(const Command& command, Stream& /*out*/) {
  on_folder(command, remove_folder, "Invalid path, not directory,\r\nor directory not empty");
}

void echo(const Command& command, Stream& out) {
  if (command.text.find_first_not_of(" \t") == std::string::npos) return out.line("ECHO is on");
  const bool sets_echo = command.names.size() == 1 && (command.names[0] == "ON" || command.names[0] == "OFF");
  if (!sets_echo) out.line(command.text.substr(1));
}

void cls(const Command& /*command*/, Stream& out) { out.write("\f"); }

void pause(const Command& /*command*/, Stream& out) {
  out.write(any_key);
  wait_for_key();
  out.line();
}

void do_nothing(const Command& /*command*/, Stream& /*out*/) {}

void change_drive(const Command& command, Stream& /*out*/) {
  if (command.verb[0] < 'A' || command.verb[0] > 'Z') throw Complaint{"Invalid drive specification"};
  drive().change_drive(command.verb[0]);
}

using Action = void (*)(const Command&, Stream&);

Action action_for(const Command& command) {
  static constexpr std::pair<std::string_view, Action> actions[] = {
      {"CD", cd},      {"CHDIR", cd},    {"CLS", cls},   {"COPY", copy},       {"DEL", del},
      {"DIR", dir},    {"ECHO", echo},   {"ERASE", del}, {"EXIT", do_nothing}, {"MD", md},
      {"MKDIR", md},   {"PAUSE", pause}, {"RD", rd},     {"REM", do_nothing},  {"REN", ren},
      {"RENAME", ren}, {"RMDIR", rd},    {"TYPE", type}, {"", do_nothing}};
  if (command.filter.value_or("MORE") != "MORE") return nullptr;
  if (command.verb.size() == 2 && command.verb[1] == ':' &&
      command.text.find_first_not_of(' ') == std::string::npos)
    return change_drive;
  for (const auto& [verb, action] : actions) {
    if (verb == command.verb) return action;
  }
  return nullptr;
}

const char* words_for(const Error& failure) {
  switch (failure.number()) {
    case error::file_not_found:
    case error::bad_file_name: return "File not found";
    case error::path_not_found: return "Path not found";
    case error::file_already_exists: return "Duplicate file name or file not found";
    case error::file_already_open: return "Sharing violation";
    case error::disk_full: return "Insufficient disk space";
    default: return "Access denied";
  }
}

void warn_of_program(std::string_view line) {
  struct Warned {
    bool already = false;
  };
  if (std::exchange(state<Warned>().already, true)) return;
  machine().warn_once(
      fmt::format("SHELL \"{}\" does nothing: Retrace has DOS's commands for files, but starts no programs",
                  retrace::code_page::to_visible_utf8(line)));
}

/// Tells whether to go on: false after EXIT.
bool execute(std::string_view line) {
  constexpr std::size_t longest_command = 127;
  line = line.substr(0, longest_command);
  retrace::spend(file_cost::shell);
  try {
    const Command command(line);
    const Action action = action_for(command);
    if (action == nullptr) warn_of_program(line);
    Stream out = command.target ? Stream(*command.target, command.appends) : Stream();
    if (action == nullptr) throw Complaint{"Bad command or file name"};
    if (command.filter) out.pause_with("-- More --");
    action(command, out);
    return command.verb != "EXIT";
  } catch (const Complaint& complaint) {
    Stream().line(complaint.text);
  } catch (const Error& failure) {
    Stream().line(words_for(failure));
  }
  return true;
}

void prompt_until_exit() {
  Stream screen;
  screen.line("Type EXIT to return to the program.");
  for (std::string line; execute(line); screen.line()) {
    screen.write("\r\n" + drive().current_folder() + '>');
    line = edit_line();
  }
}

}  // namespace
}  // namespace qb::detail::shell

void qb::SHELL(Text command) {
  using namespace detail;
  channels().flush();
  if (command.empty()) {
    shell::prompt_until_exit();
  } else {
    shell::execute(view_of(command));
  }
  console().shell_ended();
  retrace::statement(file_cost::statement);
}
