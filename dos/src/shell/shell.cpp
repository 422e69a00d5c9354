// The commands that are built into COMMAND.COM. No other program is ever started.
#include <fmt/format.h>

#include <retrace/emu/code_page.hpp>

#include <retrace/dos/drive.hpp>
#include <retrace/dos/drive_changes.hpp>
#include <retrace/emu/bios.hpp>
#include "costs.hpp"
#include "shell/commands.hpp"

namespace retrace::dos {
namespace {

/// Calls the function on the command's one name. DOS has one message for all that can go wrong.
void on_folder(Drive& drive, const Command& command, void (*function)(Drive&, std::string_view),
               const char* complaint) {
  command.expect(1, 1);
  try {
    const Drive::NoFallback no_fallback(drive);
    function(drive, command.names[0]);
  } catch (const Error&) {
    throw CommandError{complaint};
  }
}

void cd(Dos& dos, const Command& command, Stream& out) {
  Drive& drive = dos.drive();
  if (command.names.empty() || without_letter(command.names[0]).empty())
    return out.line(drive.absolute(command.names.empty() ? "" : command.names[0]).text());
  on_folder(
      drive, command, [](Drive& disk, std::string_view name) { disk.change_folder(name); },
      "Invalid directory");
}

void md(Dos& dos, const Command& command, Stream& /*out*/) {
  on_folder(dos.drive(), command, make_folder, "Unable to create directory");
}

void rd(Dos& dos, const Command& command, Stream& /*out*/) {
  on_folder(dos.drive(), command, remove_folder, "Invalid path, not directory,\r\nor directory not empty");
}

void echo(Dos& /*dos*/, const Command& command, Stream& out) {
  if (command.text.find_first_not_of(" \t") == std::string::npos) return out.line("ECHO is on");
  const bool sets_echo = command.names.size() == 1 && (command.names[0] == "ON" || command.names[0] == "OFF");
  if (!sets_echo) out.line(command.text.substr(1));
}

void cls(Dos& /*dos*/, const Command& /*command*/, Stream& out) { out.write("\x1B[2J"); }

void pause(Dos& /*dos*/, const Command& /*command*/, Stream& out) {
  out.write(any_key);
  bios::read_key();
  out.line();
}

void do_nothing(Dos& /*dos*/, const Command& /*command*/, Stream& /*out*/) {}

void change_drive(Dos& dos, const Command& command, Stream& /*out*/) {
  if (command.verb[0] < 'A' || command.verb[0] > 'Z') throw CommandError{"Invalid drive specification"};
  dos.drive().change_drive(command.verb[0]);
}

using Action = void (*)(Dos&, const Command&, Stream&);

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
  switch (failure.fault) {
    case Fault::file_not_found:
    case Fault::bad_name: return "File not found";
    case Fault::path_not_found: return "Path not found";
    case Fault::file_exists: return "Duplicate file name or file not found";
    case Fault::sharing_violation: return "Sharing violation";
    case Fault::disk_full: return "Insufficient disk space";
    default: return "Access denied";
  }
}

void warn_of_program(std::string_view line) {
  bios::machine().warn_once(
      fmt::format("SHELL \"{}\" does nothing: Retrace has DOS's commands for files, but starts no programs",
                  code_page::to_visible_utf8(line)),
      "shell");
}

/// Tells whether to go on: false after EXIT.
bool execute(Dos& dos, std::string_view line) {
  constexpr std::size_t longest_command = 127;
  line = line.substr(0, longest_command);
  spend(cost::shell);
  try {
    const Command command(line);
    const Action action = action_for(command);
    if (action == nullptr) warn_of_program(line);
    Stream out = command.target ? Stream(dos, *command.target, command.appends) : Stream(dos);
    if (action == nullptr) throw CommandError{"Bad command or file name"};
    if (command.filter) out.pause_with("-- More --");
    action(dos, command, out);
    return command.verb != "EXIT";
  } catch (const CommandError& complaint) {
    Stream(dos).line(complaint.text);
  } catch (const Error& failure) {
    Stream(dos).line(words_for(failure));
  }
  return true;
}

}  // namespace

void Dos::shell(std::string_view command) {
  flush();
  if (!command.empty()) {
    execute(*this, command);
    return;
  }
  Stream screen(*this);
  screen.line("Type EXIT to return to the program.");
  for (std::string line; execute(*this, line); screen.line()) {
    screen.write("\r\n" + drive_.current_folder() + '>');
    line = read_typed_line(*this);
  }
}

}  // namespace retrace::dos
