// A program's loops, and what each of them can reach.
#pragma once

#include "cure/profile.hpp"

namespace retrace::lab {

using BuiltinId = language::Builtin::Id;

template <class... Ids>
bool is_builtin(const auto& statement_or_expr, Ids... ids) {
  return statement_or_expr.builtin != nullptr && ((statement_or_expr.builtin->id == ids) || ...);
}

inline bool contains(Statements statements, const Statement& statement) {
  return !std::less{}(&statement, statements.data()) &&
         std::less{}(&statement, statements.data() + statements.size());
}

// Some runs of statements.
struct Region {
  bool has(const Statement& statement) const;
  std::vector<const Statement*> statements() const;

  std::vector<Statements> parts;
};

// A FOR, DO or WHILE block, or all from a label to the last GOTO back to it.
struct SourceLoop {
  bool is_block() const { return statements.front().kind != Statement::Label; }
  // What runs in each round. Code before a block's first statement would be outside the loop.
  Statements round() const { return statements.subspan(1); }

  Statements statements;
  std::int64_t rounds = 0;  // in the profile
  Region reach{};           // its round, and the routines and handlers that may run meanwhile
  Region own{};             // its round, and the routines that only it calls
};

class Outline {
 public:
  Outline(const language::Program& program, const Profile& profile);

  const language::Program& program() const { return program_; }
  const Profile& profile() const { return profile_; }
  const std::vector<SourceLoop>& loops() const { return loops_; }
  const Region& everything() const { return everything_; }

  Statements body_of(const Statement& statement) const;
  // The busiest of the loops nearest to the statement. Null if it is in none.
  const SourceLoop* loop_of(const Statement& statement) const;
  // The bodies of the SUBs, FUNCTIONs and GOSUBs that the statement calls.
  std::vector<Statements> routines_called_by(const Statement& statement) const;
  // Its own empty loops that run in most rounds, and its calls of routines that are nothing else.
  std::vector<Statements> delays_in(const SourceLoop& loop) const;
  // The statements that only count: empty loops, and those that jump back to count on.
  bool is_in_delay(const Statement& statement) const { return delays_.has(statement); }

 private:
  void find_loops(Statements body);
  void find_reach(SourceLoop& loop) const;
  bool only_delays(Statements routine) const;

  const language::Program& program_;
  const Profile& profile_;
  Region everything_, delays_;
  std::vector<SourceLoop> loops_;
  std::unordered_map<const Statement*, int> callers_;  // by a routine's first statement
};

}  // namespace retrace::lab
