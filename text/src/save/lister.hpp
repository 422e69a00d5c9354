// Turns the code of the main program, or of one procedure, back into lines.
#pragma once

#include <optional>

#include "save/defaults.hpp"
#include "save/line.hpp"
#include "save/names.hpp"
#include "save/operations.hpp"

namespace retrace::text::save {

struct Listing {
  std::vector<std::string> lines;  // in code page 437, and without those of included files
  std::size_t stored_lines = 0;    // with them
  /// A procedure starts from nothing, and opens with lines that set its defaults. They are not in `lines`.
  Defaults at_start;
  Defaults at_end;
};

class Lister {
 public:
  enum class Part { main, procedure, static_procedure };

  Lister(Cursor code, const Names& names, Part part) : code_(code), names_(names), part_(part) {}

  Listing list();

 private:
  static constexpr const char* omitted = " ";  // on the stack; a placeholder is empty

  struct TypeClause {
    std::string type;
    unsigned column;
  };

  void follow(const Operation& operation);
  bool starts_line(Code code);
  void end_line();

  // Each tells whether the operation was one of its kind.
  bool list_layout(Code code);
  bool list_literal(Code code);
  bool list_variable(Code code);
  bool list_declaration(Code code);
  bool list_procedure(Code code);
  bool list_print(Code code);
  bool list_input(Code code);
  bool list_graphics(Code code);
  bool list_file(Code code);
  bool list_other(Code code);

  std::string take_name();
  std::string take_element();
  std::string take_array();
  void label();
  void assign(const std::string& target);
  void begin_declaration(std::string keyword);
  void end_declaration();
  void print(const std::string& text);
  void take_prompt(unsigned flags);
  void with_gaps(std::string_view keyword);

  Cursor code_;
  const Names& names_;
  Part part_;
  Listing listing_;
  Line line_{code_};
  unsigned extra_ = 0;  // the top six bits of the operation's word
  Code previous_{};
  bool is_included_ = false;
  std::string procedure_;  // SUB or FUNCTION

  // What comes before the operation that shows it.
  bool shared_ = false;
  std::optional<TypeClause> as_;
  std::string prompt_;
  std::array<std::string, 3> arc_;  // CIRCLE's start, end and aspect
};

}  // namespace retrace::text::save
