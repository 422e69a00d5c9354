// Turns the code of the main program, or of one procedure, back into lines.
#pragma once

#include <optional>

#include "read/save/defaults.hpp"
#include "read/save/line.hpp"
#include "read/save/names.hpp"
#include "read/save/operations.hpp"

namespace retrace::text::save {

struct Listing {
  std::vector<std::string> lines;  // in code page 437, and without those of included files
  std::size_t stored_lines = 0;    // with them
  /// A procedure inherits no defaults, so it opens with lines that set them. Those lines are not in `lines`.
  Defaults at_start;
  Defaults at_end;
};

class Lister {
 public:
  enum class Part { main, procedure, static_procedure };

  Lister(Cursor code, const Names& names, Part part) : code_(code), names_(names), part_(part) {}

  Listing list();

 private:
  /// Stands on the stack for an omitted argument; a placeholder is an empty string.
  static constexpr const char* omitted = " ";

  struct TypeClause {
    std::string type;
    unsigned column;
  };

  void follow(const Operation& operation);
  bool starts_line(Opcode code);
  void end_line();

  // Each of these lists the operation if it is of that kind, and returns whether it was.
  bool list_layout(Opcode code);
  bool list_literal(Opcode code);
  bool list_variable(Opcode code);
  bool list_declaration(Opcode code);
  bool list_procedure(Opcode code);
  bool list_print(Opcode code);
  bool list_input(Opcode code);
  bool list_graphics(Opcode code);
  bool list_file(Opcode code);
  bool list_other(Opcode code);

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
  Opcode previous_{};
  bool is_included_ = false;
  std::string procedure_;  // SUB or FUNCTION

  // These are set by earlier operations, and kept for the one that prints them.
  bool shared_ = false;
  std::optional<TypeClause> as_;
  std::string prompt_;
  std::array<std::string, 3> arc_;  // CIRCLE's start, end and aspect
};

}  // namespace retrace::text::save
