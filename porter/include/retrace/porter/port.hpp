// The porter: QBasic source in, readable C++ on <retrace/basic.hpp> out.
//
//   bytes -> reader -> lexer -> parser -> analysis -> flow -> emitter -> C++
//
// Analysis checks everything that a C++ compiler would, so a port without errors compiles.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::porter {

struct Diagnostic {
  std::string file;
  int line = 0;    // from 1; 0 when the whole file is meant
  int column = 0;  // from 1, in characters
  std::string message;
  std::string source_line;
};

/// "file:line:column: error: message", then the source line and a caret.
std::string to_string(const Diagnostic& error);

struct Options {
  bool line_directives = false;  // #line, so that debug information names the BASIC source
};

struct Port {
  std::string cpp;  // empty when there are errors
  std::vector<Diagnostic> errors;
  std::vector<std::filesystem::path> inputs;  // the file and those it includes
};

Port port_file(const std::filesystem::path& file, const Options& options = {});

/// Ports the bytes of a file called `name`. Reads no file, so $INCLUDE is an error.
Port port_text(std::string_view bytes, const std::string& name, const Options& options = {});

}  // namespace retrace::porter
