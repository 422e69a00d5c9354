// Changes to the text of a program's first file, each with a comment that says why.
#pragma once

#include <retrace/emu/file_text.hpp>
#include <retrace/language/program.hpp>

namespace retrace::lab {

using language::Expr;
using language::Statement;

// A run of statements in one body.
using Statements = std::span<const Statement>;

// Ends the attempt at an edit that this program does not allow.
struct Unfit {};

class Patch {
 public:
  explicit Patch(const language::Program& program) : program_(program) {}

  // All of these throw Unfit for a statement of an $INCLUDE. `code` is statements without IF.
  void insert_before(const Statement& statement, const std::string& code, const std::string& why);
  void insert_after(const Statement& statement, const std::string& code, const std::string& why);
  void remove(Statements statements, const std::string& why);
  // Replaces a variable or a function without arguments.
  void replace(const Expr& operand, const std::string& code);
  // A line above the first statement that runs.
  void declare(const std::string& line);
  // Lines at the end of the file.
  void append(const std::string& lines) { appendix_.append("\n").append(lines); }

  // The statement's text, with each operand replaced for which `replacement` gives a text.
  std::string text_of(const Statement& statement,
                      const std::function<std::optional<std::string>(const Expr&)>& replacement = {}) const;
  // Of a whole argument.
  std::string text_of(const Expr& argument) const;
  std::string text_of_operand(const Expr& operand) const;
  // The name, with a number added if the program already has such a word.
  std::string unused(const std::string& name) const;

  text::LineChanges changes() const;

 private:
  struct Splice {
    std::size_t offset, length;
    std::string text;
  };

  struct Line {
    std::vector<std::string> above, below;
    std::vector<Splice> splices;
  };

  static std::string spliced(std::string_view text, std::size_t offset, std::vector<Splice> splices);
  const std::string& line_at(language::Position at) const;
  std::size_t end_of(const Statement& statement) const;
  Splice splice_for(const Expr& operand, const std::string& code) const;
  void note_above(language::Position at, const std::string& comment);

  const language::Program& program_;
  std::map<int, Line> lines_;
  std::string appendix_;
};

}  // namespace retrace::lab
