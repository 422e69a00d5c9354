#include "porter/plan/layout.hpp"

#include <algorithm>
#include <utility>

namespace retrace::porter {
namespace {

bool never_continues(const Statement& statement) {
  const auto kind = statement.kind;
  return kind == Statement::Goto || kind == Statement::Return || kind == Statement::Resume ||
         kind == Statement::ResumeNext || kind == Statement::Run || statement.is(Builtin::Trait::ends);
}

/// Cuts the module into pieces, and joins those that jump to each other. A group with just one way in,
/// at its top, can be a function; all others stay with the main program.
class RoutineSplitter {
 public:
  explicit RoutineSplitter(const Program& program)
      : program_(program), statements_(program.module.statements) {}

  void split(RoutineLayout& layout) {
    cut();
    join_by_flow();
    reject_ill_formed();
    collect(layout);
  }

 private:
  struct Part {
    Piece piece;
    const Label* entry = nullptr;
    bool continues = true;  // control can fall through to the next part
    bool returns = false;
    std::size_t leader = 0;
  };

  void cut() {
    parts_.emplace_back();
    int after_code = 0;
    for (int i = 0; i < std::ssize(statements_); ++i) {
      const Statement& statement = statements_[i];
      const Label* label =
          statement.kind == Statement::Label && statement.depth == 0 ? statement.targets[0].label : nullptr;
      const bool is_entry = label != nullptr && (label->called || label->handles_errors);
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
    if (statement.kind != Statement::Label) return statement.is_blank_or_comment();
    const Label* label = statement.targets[0].label;
    return !label->jumped_to && !label->is_entry();
  }

  bool ends_endless_loop(const Statement& foot) const {
    if (foot.kind != Statement::Loop || foot.depth != 1 || !foot.args.empty()) return false;
    const Statement& head = statements_[foot.opener];
    return head.args.empty() && std::none_of(&head, &foot, [&](const Statement& inner) {
             return inner.kind == Statement::ExitDo && inner.opener == foot.opener;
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

  /// Joins two groups. A group is known by its first part, so the main program's group is 0.
  void join(std::size_t a, std::size_t b) {
    const auto [first, second] = std::minmax({leader(a), leader(b)});
    parts_[second].leader = first;
  }

  void join_by_flow() {
    for (int i = 0; i < std::ssize(statements_); ++i) {
      const Statement& statement = statements_[i];
      // A RETURN after CLEAR is an error, which a function's `return` could not raise.
      if (statement.kind == Statement::Clear) join(0, part_at(i));
      for (const Target& target : statement.targets) {
        const auto part = part_at(target.label->statement);
        if (is_goto(statement)) join(part_at(i), part);
        if (statement.kind != Statement::Label) continue;
        const Label& label = *target.label;
        const bool has_one_use = label.called != label.handles_errors && !label.returned_to;
        if (label.is_entry() && (parts_[part].entry != &label || !has_one_use)) join(0, part);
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
    // Falling through to the next part becomes a call in C++. That works only if both parts are
    // subroutines, or both are handlers.
    for (bool changed = true; std::exchange(changed, false);) {
      for (std::size_t i = parts_.size() - 1; i-- > 0;) {
        if (!parts_[i].continues || leader(i) == 0 || leader(i) == leader(i + 1)) continue;
        if (leader(i + 1) == i + 1 && is_handler(i) == is_handler(i + 1)) continue;
        join(0, i);
        changed = true;
      }
      // If the main program falls through into a subroutine, its RETURN is an error, which RESUME must be
      // able to go back to.
      for (std::size_t i = 0; i + 1 < parts_.size() && program_.handles_errors; ++i) {
        if (!parts_[i].continues || leader(i) != 0 || leader(i + 1) == 0 || is_handler(i + 1)) continue;
        join(0, i + 1);
        changed = true;
      }
    }
  }

  bool is_handler(std::size_t part) {
    const Label* entry = parts_[leader(part)].entry;
    return entry != nullptr && entry->handles_errors;
  }

  void collect(RoutineLayout& layout) {
    std::vector<std::size_t> routine_of(parts_.size());
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      Part& part = parts_[i];
      if (i > 0 && leader(i) == i) {
        layout.is_function.add(*part.entry);
        routine_of[i] = layout.subroutines.size();
        layout.subroutines.push_back({part.entry});
      }
      part.piece.falls_off_end = part.continues && i + 1 == parts_.size();
      if (part.continues && i + 1 < parts_.size() && leader(i + 1) != leader(i))
        part.piece.falls_into = parts_[i + 1].entry;
      (leader(i) == 0 ? layout.main : layout.subroutines[routine_of[leader(i)]]).pieces.push_back(part.piece);
    }
  }

  const Program& program_;
  const std::vector<Statement>& statements_;
  std::vector<Part> parts_;
};

}  // namespace

RoutineLayout lay_out(const Program& program) {
  RoutineLayout layout;
  RoutineSplitter(program).split(layout);
  layout.has_entries =
      std::ranges::any_of(program.module.labels, [&](const Label& each) { return layout.is_entered(each); });
  layout.needs_module_call = layout.has_entries || program.handles_errors;
  for_each_body(program, [&](const Body& body, const Procedure*) {
    for (const Statement& statement : body.statements) {
      layout.clears |= statement.kind == Statement::Clear || statement.kind == Statement::Run;
      layout.needs_module_call |= statement.kind == Statement::Run;
    }
  });
  return layout;
}

}  // namespace retrace::porter
