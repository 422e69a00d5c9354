// What is stored of one run so that it can be undone.
//
// Each such run has a folder, STATE/retrace/undo/PATH-OF-THE-DRIVE/run@N, with copies of the old files and a
// text file called "journal". Each line of that has a word and two quoted strings, and is written before the
// change that it describes. So the journal is complete even if the run is killed.
//
//   retrace-undo "1" PROGRAM   the format's version
//   made PATH ""               nothing was at this path
//   kept PATH COPY             a file or a link was there
//   folder PATH MODE           an empty folder was there
//   renamed PATH NEW-PATH      a folder was renamed
//   back "" ""                 the last of those four that still counts has failed or has been undone
//   left STAMP ""              at its end the run left a file with this stamp
//   ended KIND ""              KIND is "routine" or "original"
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace retrace::undo {

namespace fs = std::filesystem;

struct Step {
  enum Kind { made, kept, folder, renamed };

  Kind kind;
  fs::path path;
  std::string detail{};
};

struct KeptRun {
  /// Throws a std::runtime_error if the journal has another format.
  static KeptRun read(const fs::path& folder);

  fs::path folder;
  std::string program{};
  std::vector<Step> steps{};
  std::set<std::string> stamps_left{};
  bool has_ended = false;
  /// Whether the run changed only files that earlier runs wrote, as when a game saves again.
  bool is_routine = false;
  /// The journal's size, without a last line that a crash has cut short.
  std::uintmax_t whole_bytes = 0;
};

constexpr std::string_view journal_name = "journal";
/// The folder within a run's where undoing puts what the run had written.
constexpr std::string_view taken_away_name = "undone";

// The lines of a journal.
std::string first_line(const std::string& program);
std::string line_for(const Step& step);
std::string back_line();
std::string last_lines(const std::set<std::string>& stamps_left, bool is_routine);

/// A file's date and size, by which a later change shows. Empty for anything but a file.
std::string stamp_of(const fs::path& file);
/// A name in a flat folder that is unique by its number, and still tells a person which file it is.
std::string copy_name(std::size_t number, const fs::path& file);

/// Under $XDG_STATE_HOME or ~/.local/state. Empty if neither is known.
fs::path store_folder();
/// The folders of the runs that can be undone on a drive, oldest first.
std::vector<fs::path> runs_on(const fs::path& drive);
/// Makes the folder for the drive's next run.
fs::path make_run_folder(const fs::path& drive);

}  // namespace retrace::undo
