#include <fmt/format.h>

#include <algorithm>

#include <retrace/language/limits.hpp>
#include "parse/parser.hpp"

namespace retrace::language {
namespace {

struct Block {
  Statement::Kind opener, closer;
  std::string_view opening, closing;
};

constexpr Block blocks[] = {{Statement::If, Statement::EndIf, "block IF", "END IF"},
                            {Statement::For, Statement::Next, "FOR", "NEXT"},
                            {Statement::Do, Statement::Loop, "DO", "LOOP"},
                            {Statement::While, Statement::Wend, "WHILE", "WEND"},
                            {Statement::Select, Statement::EndSelect, "SELECT CASE", "END SELECT"}};

const Block* block_of(Statement::Kind kind) {
  const auto* found = std::find_if(std::begin(blocks), std::end(blocks), [&](const Block& block) {
    return block.opener == kind || block.closer == kind;
  });
  return found == std::end(blocks) ? nullptr : found;
}

class BlockMatcher {
 public:
  BlockMatcher(Body& body, const Procedure* procedure, Sources& sources)
      : statements_(body.statements), procedure_(procedure), sources_(sources) {}

  void run() {
    for (Statement& statement : statements_) {
      try {
        visit(statement);
      } catch (const SourceError& error) {
        sources_.report(error);
      }
    }
    abandon(0);
    find_resumptions();
  }

 private:
  struct Open {
    Statement* statement;
    bool has_case = false;
    bool has_else = false;
  };

  int index(const Statement& statement) const { return static_cast<int>(&statement - statements_.data()); }

  void find_resumptions() {
    for (int i = static_cast<int>(statements_.size()) - 1, boundary = i; i > 0; --i) {
      if (!statements_[i].joined) boundary = i;
      Statement& before = statements_[i - 1];
      if (boundary > i && !before.is_block_part() && statements_[boundary].kind != Statement::EndIf)
        before.resumes_at = boundary;
    }
  }

  void visit(Statement& statement) {
    statement.depth = static_cast<int>(open_.size());
    const bool before_cases =
        !open_.empty() && open_.back().statement->kind == Statement::Select && !open_.back().has_case;
    if (before_cases && statement.runs_code() && statement.kind != Statement::Case &&
        statement.kind != Statement::EndSelect) {
      open_.back().has_case = true;
      sources_.report({statement.at, "Statements are not allowed between SELECT CASE and the first CASE"});
    }
    if (const Block* block = block_of(statement.kind)) {
      return statement.kind == block->opener ? open(statement) : close(statement, *block);
    }
    if (statement.kind == Statement::Else) branch(statement, Statement::If, "ELSE");
    if (statement.kind == Statement::ElseIf) branch(statement, Statement::If, "ELSEIF");
    if (statement.kind == Statement::Case) branch(statement, Statement::Select, "CASE");
    if (statement.is_exit()) exit(statement);
  }

  void open(Statement& statement) {
    if (open_.size() == limits::block_depth) {
      sources_.report(
          {statement.at, fmt::format("blocks nest deeper than the limit of {}", limits::block_depth)});
      throw GiveUp{};
    }
    open_.push_back({&statement});
  }

  /// Makes the nearest open block of this kind the innermost, and reports an error for blocks that were left
  /// open inside it.
  Open& reach(Statement& statement, Statement::Kind opener, std::string_view word) {
    for (auto open = open_.rbegin(); open != open_.rend(); ++open) {
      if (open->statement->kind == opener && open->statement->one_line == statement.one_line) {
        abandon(open_.rend() - open);
        statement.opener = index(*open_.back().statement);
        statement.depth = open_.back().statement->depth + 1;
        return open_.back();
      }
      if (open->statement->one_line) break;
    }
    throw SourceError{statement.at, fmt::format("{} without {}", word, block_of(opener)->opening)};
  }

  void abandon(std::size_t remaining) {
    for (; open_.size() > remaining; open_.pop_back()) {
      const Statement& opener = *open_.back().statement;
      const Block& block = *block_of(opener.kind);
      sources_.report({opener.at, fmt::format("{} without {}", block.opening, block.closing)});
    }
  }

  void close(Statement& statement, const Block& block) {
    Statement& opener = *reach(statement, block.opener, block.closing).statement;
    opener.closer = index(statement);
    open_.pop_back();
    if (opener.kind == Statement::Do && !opener.args.empty() && !statement.args.empty()) {
      throw SourceError{statement.at, "Syntax error: DO and its LOOP cannot both have a condition"};
    }
  }

  void branch(Statement& statement, Statement::Kind opener, std::string_view word) {
    Open& open = reach(statement, opener, word);
    statement.after_else = open.has_else;
    open.has_case = true;
    open.has_else |= statement.args.empty();
  }

  void exit(Statement& statement) {
    if (statement.kind == Statement::ExitProcedure) {
      if (procedure_ == nullptr)
        throw SourceError{statement.at, fmt::format("EXIT {0} not within {0}", statement.text)};
      return;
    }
    const Statement::Kind loop = statement.kind == Statement::ExitFor ? Statement::For : Statement::Do;
    const auto found = std::find_if(open_.rbegin(), open_.rend(),
                                    [&](const Open& open) { return open.statement->kind == loop; });
    if (found == open_.rend()) {
      throw SourceError{statement.at, fmt::format("EXIT {0} not within {0}...{1}", statement.text,
                                                  block_of(loop)->closing)};
    }
    statement.opener = index(*found->statement);
  }

  std::vector<Statement>& statements_;
  const Procedure* procedure_;
  Sources& sources_;
  std::vector<Open> open_;
};

}  // namespace

void match_blocks(Body& body, const Procedure* procedure, Sources& sources) {
  BlockMatcher(body, procedure, sources).run();
}

}  // namespace retrace::language
