// The built-in statements and functions of QBasic 1.1, and what each is called in C++.
//
// A letter stands for an argument:
//   n number     s string     x either          f file number, with or without #
//   v variable   t string variable              l variable, or a string (for LEN)
//   a numeric array, or an element of one       w array of any type, by its bare name
//   r (set by the analysis) a variable passed to a procedure by reference
//   p point, which may have STEP                q point without STEP
#pragma once

#include <span>
#include <string_view>

namespace retrace::porter {

struct BuiltinStatement {
  enum Trait {
    Plain,
    Writes,      // changes its v, t and a arguments
    Ends,        // never returns; an exit code is dropped, as QBasic drops it
    Unportable,  // `cpp` is the reason
  };

  /// Words and argument letters between blanks. [ ] is optional and { } repeats. A=X|B=Y is a choice of
  /// words, which passes X or Y as an argument. An argument that is left out becomes _.
  std::string_view pattern;
  std::string_view cpp;
  Trait trait = Plain;
};

struct BuiltinFunction {
  /// What makes the order of evaluation matter.
  enum Trait { Pure, ReadsMachine, ReadsClock, Random, TakesInput };

  std::string_view name;
  std::string_view parameters;  // those after | are optional
  /// A type suffix, or: = the argument's type; ~ SINGLE for INTEGER or SINGLE, else DOUBLE.
  char result;
  std::string_view cpp;
  Trait trait = Pure;
};

/// The forms that start with a keyword, in the order in which to try them.
std::span<const BuiltinStatement> statements_named(std::string_view keyword);
std::span<const BuiltinFunction> functions_named(std::string_view keyword);

std::span<const BuiltinStatement> all_statements();
std::span<const BuiltinFunction> all_functions();

}  // namespace retrace::porter
