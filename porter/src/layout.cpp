#include "layout.hpp"

#include <algorithm>

#include <unordered_map>
#include <utility>

#include "builtins.hpp"
#include "guards.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

enum Use { by_gosub = 1, by_error = 2, by_far_jump = 4 };

/// How a statement uses its labels; 0 for a plain jump or none at all.
int use_by(const Statement& statement) {
  switch (statement.kind) {
    case Statement::Gosub:
    case Statement::OnGosub:
    case Statement::OnEvent: return by_gosub;
    case Statement::OnError: return by_error;
    case Statement::Resume:
    case Statement::Return:
    case Statement::Run: return by_far_jump;
    default: return 0;
  }
}

bool is_goto(const Statement& statement) {
  return statement.kind == Statement::Goto || statement.kind == Statement::OnGoto;
}

bool never_continues(const Statement& statement) {
  const auto kind = statement.kind;
  return kind == Statement::Goto || kind == Statement::Return || kind == Statement::Resume ||
         kind == Statement::Run ||
         (kind == Statement::Builtin && statement.builtin->trait == BuiltinStatement::Ends);
}

using Uses = std::unordered_map<const Label*, int>;

/// Cuts the module into pieces, and joins those that jump to each other. A group with just one way in,
/// at its top, can be a function; all others stay with the main program.
class Splitter {
 public:
  Splitter(Body& module, const Uses& uses) : statements_(module.statements), uses_(uses) {}

  void split(Layout& layout) {
    cut();
    join_by_flow();
    reject_ill_formed();
    const auto far_jumps =
        std::any_of(uses_.begin(), uses_.end(), [](const auto& use) { return use.second & by_far_jump; });
    // A far jump unwinds functions, but must leave the GOSUBs pending for the main program's RETURNs.
    if (far_jumps && main_returns()) {
      for (std::size_t i = 0; i < parts_.size(); ++i) join(0, i);
    }
    collect(layout);
  }

 private:
  struct Part {
    Piece piece;
    Label* entry = nullptr;
    bool continues = true;  // into the next
    bool returns = false;
    std::size_t leader = 0;
  };

  int use_of(const Label* label) const {
    const auto found = uses_.find(label);
    return found == uses_.end() ? 0 : found->second;
  }

  void cut() {
    parts_.emplace_back();
    int after_code = 0;
    for (int i = 0; i < std::ssize(statements_); ++i) {
      const Statement& statement = statements_[i];
      Label* label =
          statement.kind == Statement::Label && statement.depth == 0 ? statement.targets[0].label : nullptr;
      const bool is_entry = (use_of(label) & (by_gosub | by_error)) != 0;
      const bool is_reached = statement.kind == Statement::Label && !is_remark(i);
      if (is_entry || (label != nullptr && is_reached && !parts_.back().continues)) {
        int first = i;  // the comments above a label go with it
        while (first > after_code && is_remark(first - 1)) --first;
        parts_.back().piece.end = first;
        parts_.push_back({.piece = {first}, .entry = is_entry ? label : nullptr, .leader = parts_.size()});
        after_code = i + 1;
      }
      Part& part = parts_.back();
      part.returns |= statement.kind == Statement::Return;
      part.continues |= is_reached;
      if ((statement.depth == 0 && never_continues(statement)) || ends_endless_loop(statement))
        part.continues = false;
    }
    parts_.back().piece.end = static_cast<int>(statements_.size());
  }

  bool is_remark(int index) const {
    const Statement& statement = statements_[index];
    if (statement.kind != Statement::Label) return statement.kind <= Statement::Comment;
    const Label* label = statement.targets[0].label;
    return !label->jumped_to && use_of(label) == 0;
  }

  bool ends_endless_loop(const Statement& foot) const {
    if (foot.kind != Statement::Loop || foot.depth != 1 || !foot.args.empty()) return false;
    const Statement& head = statements_[foot.opener];
    return head.args.empty() && std::none_of(&head, &foot, [&](const Statement& inner) {
             return inner.kind == Statement::Exit && inner.opener == foot.opener;
           });
  }

  std::size_t part_at(int statement) const {
    const auto after = std::partition_point(parts_.begin(), parts_.end(),
                                            [&](const Part& part) { return part.piece.first <= statement; });
    return after - parts_.begin() - 1;
  }

  std::size_t leader(std::size_t part) {
    while (parts_[part].leader != part) part = parts_[part].leader = parts_[parts_[part].leader].leader;
    return part;
  }

  /// The earliest part leads its group, so the main program's leader is 0.
  void join(std::size_t a, std::size_t b) {
    const auto [first, second] = std::minmax({leader(a), leader(b)});
    parts_[second].leader = first;
  }

  void join_by_flow() {
    for (int i = 0; i < std::ssize(statements_); ++i) {
      const Statement& statement = statements_[i];
      for (const Target& target : statement.targets) {
        const auto part = part_at(target.label->statement);
        if (is_goto(statement)) join(part_at(i), part);
        if (statement.kind != Statement::Label) continue;
        const int use = use_of(target.label);
        if (use != 0 && (parts_[part].entry != target.label || (use != by_gosub && use != by_error)))
          join(0, part);
      }
    }
  }

  void reject_ill_formed() {
    for (std::size_t i = 1; i < parts_.size(); ++i) {
      if ((parts_[i].entry != nullptr) != (leader(i) == i)) join(0, i);
    }
    for (std::size_t i = 1; i < parts_.size(); ++i) {
      if (parts_[i].returns && is_handler(i)) join(0, i);
    }
    // Running on into the next piece is a call, which only a function of the same kind can take.
    for (bool changed = true; std::exchange(changed, false);) {
      for (std::size_t i = parts_.size() - 1; i-- > 1;) {
        if (!parts_[i].continues || leader(i) == 0 || leader(i) == leader(i + 1)) continue;
        if (leader(i + 1) == i + 1 && is_handler(i) == is_handler(i + 1)) continue;
        join(0, i);
        changed = true;
      }
    }
  }

  bool is_handler(std::size_t part) { return use_of(parts_[leader(part)].entry) == by_error; }

  bool main_returns() {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const bool falls_into_gosub =
          parts_[i].continues && i + 1 < parts_.size() && leader(i + 1) != 0 && !is_handler(i + 1);
      if (leader(i) == 0 && (parts_[i].returns || (i > 0 && falls_into_gosub))) return true;
    }
    return false;
  }

  void collect(Layout& layout) {
    std::vector<std::size_t> routine_of(parts_.size());
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      Part& part = parts_[i];
      if (i > 0 && leader(i) == i) {
        part.entry->is_function = true;
        routine_of[i] = layout.subroutines.size();
        layout.subroutines.push_back({part.entry, is_handler(i)});
      }
      part.piece.falls_off_end = part.continues && i + 1 == parts_.size();
      if (part.continues && i + 1 < parts_.size() && leader(i + 1) != leader(i))
        part.piece.falls_into = parts_[i + 1].entry;
      (leader(i) == 0 ? layout.main : layout.subroutines[routine_of[leader(i)]]).pieces.push_back(part.piece);
    }
  }

  std::vector<Statement>& statements_;
  const Uses& uses_;
  std::vector<Part> parts_;
};

bool is_loop(const Statement& statement) {
  return statement.kind == Statement::For || statement.kind == Statement::Do ||
         statement.kind == Statement::While;
}

/// C++ lets no goto pass an initialisation, so a FOR or SELECT that a jump enters keeps its state outside.
void mark_blocks(Body& body) {
  auto& statements = body.statements;
  std::unordered_map<const Label*, std::pair<int, int>> sources;  // the first and last jump to each
  for (int i = 0; i < std::ssize(statements); ++i) {
    if (!is_goto(statements[i])) continue;
    for (const Target& target : statements[i].targets)
      sources.try_emplace(target.label, i, i).first->second.second = i;
  }
  std::vector<int> open;
  for (int i = 0; i < std::ssize(statements); ++i) {
    Statement& statement = statements[i];
    open.resize(statement.depth);
    if (statement.closer >= 0) open.push_back(i);
    if (statement.kind == Statement::For || statement.kind == Statement::Select) {
      const bool can_raise =
          statement.kind == Statement::For ? loop_can_fail(statement) : can_fail(statement.args[0]);
      statement.keeps_state = (statement.guarded && can_raise) ||
                              (statement.kind == Statement::For &&
                               any_part(statement, [](const Expr& part) { return part.hoisted; }));
    } else if (statement.kind == Statement::Exit && statement.opener >= 0) {
      const auto innermost =
          std::find_if(open.rbegin(), open.rend(), [&](int block) { return is_loop(statements[block]); });
      statement.left_by_goto = *innermost != statement.opener;
      statements[statement.opener].left_by_goto |= statement.left_by_goto;
    } else if (statement.kind == Statement::Label) {
      const Label* label = statement.targets[0].label;
      const auto [first, last] = label->entered     ? std::pair(-1, -1)
                                 : label->jumped_to ? sources[label]
                                                    : std::pair(i, i);
      for (const int block : open)
        statements[block].keeps_state |= first < block || last > statements[block].closer;
    }
  }
  for (Statement& statement : statements) {
    if (statement.kind != Statement::For && statement.kind != Statement::Select)
      statement.keeps_state = false;
    if (statement.kind != Statement::Select) continue;
    const Statement* first = &statement + 1;
    while (!first->runs_code() && (first->kind != Statement::Label || !first->targets[0].label->jumped_to))
      ++first;
    statement.keeps_state |= first->kind != Statement::Case || first->args.empty();
    if (statement.args[0].form == Expr::Variable) statement.keeps_state = false;  // it is its own state
  }
}

}  // namespace

Layout lay_out(Program& program) {
  Layout layout;
  Uses uses;
  bool handles_errors = false, resumes_in_place = false;
  for_each_body(program, [&](Body& body, const Procedure* procedure) {
    for (const Statement& statement : body.statements) {
      const auto kind = statement.kind;
      for (const Target& target : statement.targets) {
        if (use_by(statement) != 0) uses[target.label] |= use_by(statement);
        target.label->jumped_to |= is_goto(statement);
        target.label->restored |= kind == Statement::Restore;
      }
      handles_errors |= kind == Statement::OnError && !statement.targets.empty();
      resumes_in_place |= kind == Statement::Resume && statement.targets.empty();
      layout.clears |= kind == Statement::Clear || kind == Statement::Run;
      layout.needs_runner |= kind == Statement::Run;
      body.reentrant |= procedure != nullptr && kind == Statement::Return && statement.targets.empty();
    }
  });
  layout.numbered = handles_errors && program.uses_erl;
  Splitter(program.module, uses).split(layout);
  if (handles_errors && (resumes_in_place || layout.numbered)) mark_guards(program, layout);
  for_each_body(program, [&](Body& body, const Procedure*) {
    for (Label& label : body.labels) {
      label.entered = uses.contains(&label) && !label.is_function;
      body.reentrant |= label.entered;
    }
    mark_blocks(body);
  });
  layout.needs_runner |= handles_errors || program.module.reentrant;
  return layout;
}

}  // namespace retrace::porter
