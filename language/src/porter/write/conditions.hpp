// The tests of IFs and loops: their guards, and where their temporaries go.
#pragma once

#include "porter/write/code.hpp"
#include "porter/write/statements.hpp"

namespace retrace::porter {

/// A condition, and the declarations that must run before it.
struct Test {
  std::vector<std::string> steps;
  std::string code;
  int next_temporary = 0;

  /// Makes a Test of the code and the temporaries that `write` has just produced.
  static Test of(std::string code, Expressions& write) {
    return {write.take_hoisted(), std::move(code), write.next_temporary()};
  }
};

/// In all of these `opener` is the statement that begins the block.
class Conditions {
 public:
  Conditions(CppWriter& code, const Plan& plan, const Site& site) : code_(code), plan_(plan), site_(site) {}

  /// Through these two, new temporaries are numbered after those that are in scope.
  const Site& site() const { return site_; }
  Expressions writer() const { return {plan_, site_.procedure, site_.first_temporary}; }

  Test unguarded(const Statement& statement, bool negated) const;
  Test of(const Statement& statement, bool negated = false) const;
  /// RESUME NEXT after an error in the test makes it true.
  Test guarded(const Statement& statement, Test test, bool can_fail) const;

  /// `if (...)` for a branch of the block. Its temporaries last until close().
  std::string if_head(const Test& test, const Statement& branch, const Statement& opener);
  void else_if(const Statement& branch, const Statement& opener);
  /// Opens a C++ block with the temporaries, if there are any.
  void declare(const Test& test, const Statement& opener);
  void close(const Statement& opener);

 private:
  struct Scope {
    int first_temporary;  // its value before the scope opened
    int braces = 0;
  };

  bool is_entered(const Statement& branch, const Statement& opener) const;
  Scope& keep_temporaries(const Test& test, const Statement& opener);
  void write_steps(const Test& test, const Statement& opener);

  CppWriter& code_;
  const Plan& plan_;
  Site site_;
  std::unordered_map<const Statement*, Scope> scopes_;
};

/// `AT(100)` and the separator, if the program asks for ERL.
std::string numbered(const Program& program, const Statement& statement, std::string_view separator);

}  // namespace retrace::porter
