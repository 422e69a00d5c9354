#include "cure/outline.hpp"

#include <algorithm>
#include <set>

namespace retrace::lab {
namespace {

// A subroutine is taken to end at its first RETURN outside any block.
Statements subroutine_at(Statements body, int label) {
  const Statements rest = body.subspan(label);
  const auto end = std::ranges::find_if(rest, [&](const Statement& statement) {
    return statement.kind == Statement::Return && statement.depth <= rest.front().depth;
  });
  return {rest.begin(), end == rest.end() ? end : end + 1};
}

// Whether the loop changes one variable at most, does nothing else, and ends where its text does.
bool only_counts(Statements loop, Statements body) {
  std::set<const language::Symbol*> changed;
  const auto after = std::find_if(body.begin() + (&loop.back() - body.data()) + 1, body.end(),
                                  [](const Statement& statement) { return statement.runs_code(); });
  const auto leads_elsewhere = [&](const language::Target& target) {
    return &body[target.label->statement] < loop.data() || body.begin() + target.label->statement > after;
  };
  for (const Statement& statement : loop) {
    if (!statement.runs_code()) continue;
    if (statement.is_one_of(Statement::Assign, Statement::For)) changed.insert(statement.args[0].symbol);
    const bool is_plain =
        statement.is_block_part() || statement.is_one_of(Statement::Assign, Statement::Goto);
    const bool uses_more = any_part(statement, [](const Expr& part) {
      return part.form == Expr::Call || part.form == Expr::Builtin || part.form == Expr::Element ||
             part.form == Expr::Field;
    });
    if (!is_plain || uses_more || std::ranges::any_of(statement.targets, leads_elsewhere)) return false;
  }
  return changed.size() == 1 || std::ranges::all_of(loop, [](const Statement& statement) {
           return !statement.runs_code() || statement.is_one_of(Statement::For, Statement::Next);
         });
}

}  // namespace

bool Region::has(const Statement& statement) const {
  return std::ranges::any_of(parts, [&](Statements part) { return contains(part, statement); });
}

std::vector<const Statement*> Region::statements() const {
  std::vector<const Statement*> all;
  std::set<const Statement*> seen;
  for (const Statements part : parts) {
    for (const Statement& statement : part) {
      if (statement.runs_code() && seen.insert(&statement).second) all.push_back(&statement);
    }
  }
  return all;
}

Outline::Outline(const language::Program& program, const Profile& profile)
    : program_(program), profile_(profile) {
  for_each_body(program, [this](const language::Body& body, const language::Procedure*) {
    everything_.parts.emplace_back(body.statements);
  });
  for (const Statement* statement : everything_.statements()) {
    for (const Statements routine : routines_called_by(*statement)) ++callers_[routine.data()];
  }
  for (const Statements body : everything_.parts) find_loops(body);
  for (SourceLoop& loop : loops_) {
    if (loop.rounds > 0) find_reach(loop);
  }
}

void Outline::find_loops(Statements body) {
  std::map<int, SourceLoop> by_head;
  for (int index = 0; index < std::ssize(body); ++index) {
    const Statement& statement = body[index];
    if (statement.is_one_of(Statement::For, Statement::Do, Statement::While)) {
      SourceLoop& loop = by_head[index] = {body.subspan(index, statement.closer - index + 1)};
      const auto first = std::ranges::find_if(
          loop.round(), [this](const Statement& it) { return profile_.of(it).runs > 0; });
      loop.rounds = profile_.of(first != loop.round().end() ? *first : statement).runs;
    } else if (statement.kind == Statement::Goto && statement.targets[0].label->statement < index) {
      const int head = statement.targets[0].label->statement;
      // The loop takes in the rest of any block that its GOTO is in.
      int tail = index;
      for (int inner = head; inner < index; ++inner) tail = std::max(tail, body[inner].closer);
      SourceLoop& loop = by_head[head];
      loop = {body.subspan(head, tail - head + 1), loop.rounds + profile_.of(statement).runs};
    }
  }
  for (auto& [head, loop] : by_head) {
    // It also takes in a loop that begins inside it and ends later.
    for (auto inner = by_head.upper_bound(head); !loop.is_block() && inner != by_head.end(); ++inner) {
      const Statements more = inner->second.statements;
      if (contains(loop.statements, more.front()) && !contains(loop.statements, more.back()))
        loop.statements = {loop.statements.begin(), more.end()};
    }
    if (only_counts(loop.statements, body) && !delays_.has(loop.statements.front()))
      delays_.parts.push_back(loop.statements);
    loops_.push_back(loop);
  }
}

void Outline::find_reach(SourceLoop& loop) const {
  const auto add = [](Region& region, Statements routine) {
    if (!routine.empty() && !region.has(routine.front())) region.parts.push_back(routine);
  };
  const auto add_callees = [&](Region& region, bool only_own) {
    for (std::size_t part = 0; part < region.parts.size(); ++part) {
      for (const Statement& statement : Statements(region.parts[part])) {
        for (const Statements routine : routines_called_by(statement)) {
          if (!only_own || callers_.at(routine.data()) == 1) add(region, routine);
        }
      }
    }
  };
  loop.own = {{loop.round()}};
  add_callees(loop.own, true);
  loop.reach = {{loop.statements}};
  for (const Statement* trap :
       program_.has_traps ? everything_.statements() : std::vector<const Statement*>()) {
    if (trap->kind == Statement::OnEvent && !trap->targets.empty())
      add(loop.reach, subroutine_at(program_.module.statements, trap->targets[0].label->statement));
  }
  add_callees(loop.reach, false);
}

Statements Outline::body_of(const Statement& statement) const {
  return *std::ranges::find_if(everything_.parts, [&](Statements body) { return contains(body, statement); });
}

std::vector<Statements> Outline::routines_called_by(const Statement& statement) const {
  std::vector<Statements> routines;
  for_each_part(statement, [&](const Expr& part) {
    if (part.form == Expr::Call) routines.emplace_back(part.procedure->body.statements);
  });
  if (!statement.is_one_of(Statement::Gosub, Statement::OnGosub)) return routines;
  for (const language::Target& target : statement.targets)
    routines.push_back(subroutine_at(body_of(statement), target.label->statement));
  return routines;
}

const SourceLoop* Outline::loop_of(const Statement& statement) const {
  const auto rank = [&](const SourceLoop& loop) {
    const int nearness = loop.rounds == 0                                                    ? 0
                         : contains(loop.round(), statement)                                 ? 3
                         : loop.own.has(statement)                                           ? 2
                         : loop.reach.has(statement) && &statement != loop.statements.data() ? 1
                                                                                             : 0;
    return std::pair(nearness, loop.rounds);
  };
  const auto best = std::ranges::max_element(loops_, {}, rank);
  return best != loops_.end() && rank(*best).first > 0 ? &*best : nullptr;
}

bool Outline::only_delays(Statements routine) const {
  const auto is_delay = [this](const Statement& statement) { return is_in_delay(statement); };
  return std::ranges::any_of(routine, is_delay) &&
         std::ranges::all_of(routine, [&](const Statement& statement) {
           return !statement.runs_code() || statement.kind == Statement::Return || is_delay(statement);
         });
}

std::vector<Statements> Outline::delays_in(const SourceLoop& loop) const {
  std::vector<Statements> delays;
  Region called;
  const auto is_frequent = [&](const Statement& statement) {
    return 2 * profile_.of(statement).runs >= loop.rounds;
  };
  for (const Statement* statement : loop.own.statements()) {
    if (!statement->is_one_of(Statement::Call, Statement::Gosub) || !is_frequent(*statement)) continue;
    const std::vector<Statements> routines = routines_called_by(*statement);
    if (routines.size() != 1 || !only_delays(routines[0])) continue;
    delays.emplace_back(statement, 1);
    called.parts.push_back(routines[0]);
  }
  for (const Statements delay : delays_.parts) {
    const auto is_rare = [&](const Statement& statement) {
      return profile_.of(statement).runs > 0 && !is_frequent(statement);
    };
    if (loop.own.has(delay.front()) && !called.has(delay.front()) &&
        std::ranges::any_of(delay, is_frequent) && std::ranges::none_of(delay, is_rare))
      delays.push_back(delay);
  }
  return delays;
}

}  // namespace retrace::lab
