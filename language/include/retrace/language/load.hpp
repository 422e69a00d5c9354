// From a BASIC file to a checked program.
//
//   bytes -> read/ -> tokens -> parse/ -> statements -> check/ -> Program
//
// The checks leave nothing for a C++ compiler or the interpreter to refuse.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <retrace/emu/file_text.hpp>
#include <retrace/language/program.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::language {

struct Diagnostic {
  std::string file;
  int line = 0;    // from 1; 0 when the whole file is meant
  int column = 0;  // from 1, in characters
  std::string message;
  std::string source_line;
  bool is_warning = false;
  std::string shell_advice{};  // a command that may help, which a web page does not show
};

/// "file:line:column: error: message", then the source line and a caret.
std::string to_string(const Diagnostic& diagnostic);

struct Loaded {
  std::unique_ptr<const Program> program;  // null when there are errors
  std::vector<Diagnostic> diagnostics;     // the errors, or else any warnings
};

/// An include is sought beside the file that names it, and then in the folders of the drive.
Loaded load_file(const std::filesystem::path& file, const std::vector<std::filesystem::path>& drive = {"."});

/// As if the program's own file held these bytes.
Loaded load_in_place_of(const Program& program, std::string_view bytes);

/// The bytes of a program that has loaded, with some lines replaced. Text keeps its encoding and line ends,
/// and a binary or tokenised file becomes DOS text.
std::string with_lines_replaced(std::string_view bytes, const text::LineChanges& changes);

struct SoughtFile {
  std::string name{};
  std::optional<std::string> bytes{};
  std::string places{};  // if it was not found, as in " was sought in INC"
};

/// Seeks the file that an $INCLUDE in the file `includer` names.
using FindInclude = std::function<SoughtFile(const std::string& includer, const std::string& name)>;

/// Takes the bytes of a file called `name`, and reads no file by itself.
Loaded load_text(std::string_view bytes, const std::string& name, const FindInclude& find_include = {});

struct Listed {
  std::vector<std::string> lines;  // in UTF-8
  std::optional<Diagnostic> error;
};

/// The file's text, however it was saved, and whether or not it is a correct program.
Listed list_file(const std::filesystem::path& file);

/// A hash of the text of the source and its includes. Their encoding and line ends do not affect it.
std::string fingerprint_of(const Program& program);

}  // namespace retrace::language
