// Which texts a string expression of a program can have, worked out without running it.
#pragma once

#include <map>
#include <optional>
#include <retrace/language/program.hpp>
#include <set>
#include <string>

namespace retrace::cli {

/// A pattern is a text in capitals, in which these two characters stand for what only a run can know.
constexpr char any_digits = '\1', any_text = '\2';
using Patterns = std::set<std::string>;

/// Follows assignments, DATA, parameters and the results of FUNCTIONs.
class StringValues {
 public:
  struct Place {
    const language::Body* body;
    std::size_t statement;
  };

  explicit StringValues(const language::Program& program);

  Patterns of(const language::Expr& expr, Place place);

 private:
  /// One way in which a variable gets a value. An array counts as one variable, and so does a field of a
  /// TYPE.
  struct Definition {
    enum Kind {
      assigned,  // to the value of `expr`
      argument,  // the same, as a parameter
      changed,   // by a procedure that has it as `parameter`
      read,      // from DATA
      unknown,   // from the keyboard or a file
    };

    Kind kind;
    Place place;
    const language::Expr* expr = nullptr;
    const language::Symbol* parameter = nullptr;
    std::optional<Patterns> values{};
  };

  void note_definitions(const language::Statement& statement, Place place);
  void note_call(const language::Expr& call, Place place);
  void define(const language::Expr& variable, const Definition& definition);

  Patterns of_builtin(const language::Expr& call, Place place);
  Patterns of_variable(const language::Symbol* variable, bool with_arguments = true);
  Patterns of(Definition& definition);
  Definition* only_definition_at(const language::Symbol* variable, Place place);

  std::map<const language::Symbol*, std::vector<Definition>> definitions_;
  Patterns data_;
  int depth_ = 0;
};

}  // namespace retrace::cli
