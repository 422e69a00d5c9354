#include "porter/write/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

namespace retrace::porter {

std::string numbered(const Program& program, const Statement& statement, std::string_view separator) {
  return program.uses_erl ? fmt::format("AT({}){}", statement.line_number, separator) : "";
}

Test Conditions::unguarded(const Statement& statement, bool negated) const {
  Expressions write = writer();
  return Test::of(write.test(statement.args[0], negated), write);
}

Test Conditions::of(const Statement& statement, bool negated) const {
  return guarded(statement, unguarded(statement, negated), can_fail(statement.args[0]));
}

Test Conditions::guarded(const Statement& statement, Test test, bool can_fail) const {
  if (plan_.options.with_lines)
    test = {{},
            fmt::format("(IN_LINE({}), {})", line_arguments(statement.at), in_lambda(test.steps, test.code))};
  if (!plan_.is_guarded(statement) || !can_fail) return test;
  const std::string at = numbered(plan_.program, statement, test.steps.empty() ? ", " : "; ");
  if (test.steps.empty()) return {{}, cpp_call("TRY_IF", {at + test.code})};
  return {{}, cpp_call("TRY_IF_AFTER", {at + join(test.steps, "; "), test.code})};
}

std::string Conditions::if_head(const Test& test, const Statement& branch, const Statement& opener) {
  if (test.steps.empty() || is_entered(branch, opener))
    return "if (" + in_lambda(test.steps, test.code) + ")";
  if (test.steps.size() > 1) {
    declare(test, opener);
    return "if (" + test.code + ")";
  }
  keep_temporaries(test, opener);
  return "if (" + test.steps[0] + "; " + test.code + ")";
}

void Conditions::else_if(const Statement& branch, const Statement& opener) {
  const Test test = of(branch);
  if (test.steps.size() < 2 || is_entered(branch, opener))
    return code_.middle("} else " + if_head(test, branch, opener) + " {");
  code_.middle("} else {");
  write_steps(test, opener);
  code_.open("if (" + test.code + ") {");
}

void Conditions::declare(const Test& test, const Statement& opener) {
  if (test.steps.empty()) return;
  code_.open("{");
  write_steps(test, opener);
}

void Conditions::close(const Statement& opener) {
  if (const auto open = scopes_.extract(&opener)) {
    for (int i = 0; i < open.mapped().braces; ++i) code_.close("}");
    site_.first_temporary = open.mapped().first_temporary;
  }
}

/// Whether a jump can enter the branch. That matters because in C++ a goto may not jump past an
/// initialisation.
bool Conditions::is_entered(const Statement& branch, const Statement& opener) const {
  const auto& statements = site_.body.statements;
  const auto is_inside = [&](const Statement& each) {
    return &each > &branch && &each <= &statements[opener.closer];
  };
  const auto lets_in = [&](const Statement& each) {
    if (each.kind != Statement::Label) return plan_.blocks.resumed_at(each);
    const Label* label = each.targets[0].label;
    const auto jumps_in = [&](const Statement& from) {
      return is_goto(from) && !is_inside(from) && std::ranges::count(from.targets, label, &Target::label) > 0;
    };
    return plan_.blocks.resumed_at(each) || label->is_entry() ||
           (label->jumped_to && std::ranges::any_of(statements, jumps_in));
  };
  return std::any_of(&branch + 1, &statements[opener.closer] + 1, lets_in);
}

Conditions::Scope& Conditions::keep_temporaries(const Test& test, const Statement& opener) {
  const int before = std::exchange(site_.first_temporary, test.next_temporary);
  return scopes_.try_emplace(&opener, Scope{before}).first->second;
}

void Conditions::write_steps(const Test& test, const Statement& opener) {
  for (const std::string& step : test.steps) code_.line(step + ';');
  ++keep_temporaries(test, opener).braces;
}

}  // namespace retrace::porter
