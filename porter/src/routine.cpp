#include "routine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "guards.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

class Writer {
 public:
  Writer(Code& code, const Plan& plan, const Place& place, const std::vector<bool>& elsewhere)
      : code_(code), plan_(plan), place_(place), statements_(place.body.statements), elsewhere_(elsewhere) {}

  void run() {
    for (const Piece& piece : place_.routine.pieces) {
      const bool is_last = &piece == &place_.routine.pieces.back();
      final_return_ = is_last ? find_final_return(piece) : nullptr;
      for (next_ = piece.first; next_ < piece.end;) {
        const int index = next_++;
        if (!elsewhere_[index]) write(statements_[index]);
      }
      run_on(piece, is_last);
    }
  }

 private:
  /// The RETURN that the closing brace of a subroutine makes needless.
  const Statement* find_final_return(const Piece& piece) const {
    if (place_.routine.entry == nullptr) return nullptr;
    for (int i = piece.end; i-- > piece.first;) {
      const Statement& statement = statements_[i];
      if (statement.kind == Statement::Return && statement.targets.empty()) return &statement;
      if (statement.runs_code()) break;
    }
    return nullptr;
  }

  void run_on(const Piece& piece, bool is_last) {
    const Routine& routine = place_.routine;
    if (piece.falls_off_end && routine.entry != nullptr && !routine.is_handler) code_.line("END();");
    if (piece.falls_into == nullptr) return;
    code_.line(piece.falls_into->cpp_name + "();");
    code_.remark("BASIC runs on into it");
    const auto& all = plan_.layout.subroutines;
    const auto callee = std::partition_point(all.begin(), all.end(), [&](const Routine& each) {
      return each.entry->statement < piece.falls_into->statement;
    });
    if (routine.entry == nullptr && !callee->is_handler) {
      code_.line("return RETURN();");
    } else if (!is_last) {
      code_.line("return;");
    }
  }

  void write(const Statement& statement) {
    if (statement.runs_code()) code_.come_from(statement.at);
    if (statement.after_else) {
      code_.close("}");
      code_.open("if (false) {");
      return code_.remark("a branch after ELSE" + statement.comment);
    }
    switch (statement.kind) {
      case Statement::Blank: return code_.blank();
      case Statement::Comment: return code_.comment(statement.text);
      case Statement::Label: return label(*statement.targets[0].label);
      case Statement::If: conditional(statement); break;
      case Statement::ElseIf: code_.middle("} else if (" + condition(statement) + ") {"); break;
      case Statement::Else: otherwise(statement); break;
      case Statement::EndIf:
        if (!is_merged(statement)) code_.close("}");
        break;
      case Statement::For: open_for(statement); break;
      case Statement::Do:
      case Statement::While: open_loop(statement); break;
      case Statement::Next:
      case Statement::Loop:
      case Statement::Wend: close_loop(statement); break;
      case Statement::Select: select(statement); break;
      case Statement::Case: select_case(statement); break;
      case Statement::EndSelect:
        if (has_case_.back()) code_.close("}");
        has_case_.pop_back();
        break;
      default:
        if (!simple(statement) && !trim(statement.comment).empty()) return code_.comment(statement.comment);
    }
    code_.remark(statement.comment);
  }

  void label(const Label& label) {
    if (label.jumped_to || label.entered) {
      code_.label(label.cpp_name);
    } else if (!label.is_function && !label.restored && !is_digit(label.name[0])) {
      code_.comment(label.name + ":");
    }
  }

  // Guards

  std::string guard(std::string_view macro, const Statement& statement, const std::string& code) const {
    return plan_.layout.numbered ? fmt::format("{}(AT({}), {})", macro, statement.line_number, code)
                                 : fmt::format("{}({})", macro, code);
  }

  /// RESUME NEXT after an error in the test makes it true.
  std::string guarded_test(const Statement& statement, const std::string& test, bool can_fail) const {
    return statement.guarded && can_fail ? guard("TRY_IF", statement, test) : test;
  }

  std::string condition(const Statement& statement, bool negated = false) const {
    Expressions write(plan_.names, place_.procedure);
    const std::string test = write.test(statement.args[0], negated);
    return guarded_test(statement, write.self_contained(test), can_fail(statement.args[0]));
  }

  // Statements that are no blocks.

  std::string one_line(const Statement& statement, const Step& step) const {
    const std::string code = step.hoisted.empty() ? step.code : join(step.hoisted, "; ") + "; " + step.code;
    if (!statement.guarded || !step.can_fail) return code.ends_with('}') ? code : code + ';';
    if (!plan_.layout.numbered) return "TRY(" + code + ");";
    return fmt::format("TRY(AT({}); {});", statement.line_number, code);
  }

  bool simple(const Statement& statement) {
    if (&statement == final_return_) return false;
    const auto steps = translate(statement, plan_, place_);
    for (const Step& step : steps) {
      if (step.hoisted.empty() || (statement.guarded && step.can_fail)) {
        code_.line(one_line(statement, step));
        continue;
      }
      code_.open("{");
      for (const auto& declaration : step.hoisted) code_.line(declaration + ';');
      code_.line(one_line(statement, {{}, step.code, false}));
      code_.close("}");
    }
    return !steps.empty();
  }

  // IF

  void conditional(const Statement& statement) {
    const std::string head = "if (" + condition(statement) + ")";
    if (statement.one_line && statement.closer == next_ + 1 && statements_[next_].kind != Statement::Else &&
        !elsewhere_[next_]) {
      const Statement& only = statements_[next_];
      const auto steps = translate(only, plan_, place_);
      if (steps.size() == 1 && steps[0].hoisted.empty()) {
        code_.line(head + ' ' + one_line(only, steps[0]));
        code_.remark(only.comment);
        next_ += 2;
        return;
      }
    }
    code_.open(head + " {");
  }

  /// In ELSE IF on one line, the inner IF ends with the outer one, and shares its closing brace.
  bool is_merged(const Statement& end_if) const {
    return end_if.one_line &&
           statements_[end_if.opener - std::min(end_if.opener, 1)].kind == Statement::Else &&
           merges(statements_[end_if.opener - 1]);
  }

  bool merges(const Statement& otherwise) const {
    const Statement& inner = *(&otherwise + 1);
    return otherwise.one_line && inner.kind == Statement::If &&
           inner.closer + 1 == statements_[otherwise.opener].closer;
  }

  void otherwise(const Statement& statement) {
    code_.middle(merges(statement) ? "} else if (" + condition(statements_[next_++]) + ") {" : "} else {");
  }

  // Loops

  void open_for(const Statement& loop) {
    Expressions write(plan_.names, place_.procedure);
    const std::string arguments = join(write.values(loop.args));
    if (!loop.keeps_state) return code_.open("FOR(" + arguments + ") {");
    const std::string start = write.self_contained(loop.state_name + ".start(" + arguments + ")");
    code_.open("if (" + guarded_test(loop, start, true) + ") do {");
  }

  void open_loop(const Statement& loop) {
    if (!statements_[loop.closer].args.empty()) return code_.open("do {");
    code_.open("while (" + (loop.args.empty() ? "FOREVER()" : condition(loop, loop.text == "UNTIL")) + ") {");
  }

  /// RESUME NEXT after an error at the foot of a loop leaves it, so a guard tests for leaving.
  void close_loop(const Statement& foot) {
    const Statement& loop = statements_[foot.opener];
    if (loop.keeps_state) {
      const std::string again =
          loop.state_name + ".next(" + Expressions(plan_.names, place_.procedure).value(loop.args[0]) + ")";
      code_.close("} while (" + (foot.guarded ? '!' + guard("TRY_IF", foot, '!' + again) : again) + ");");
    } else if (foot.args.empty()) {
      code_.close("}");
    } else if (foot.guarded && can_fail(foot.args[0])) {
      code_.close("} while (!" + condition(foot, foot.text == "WHILE") + ");");
    } else {
      code_.close("} while (" + condition(foot, foot.text == "UNTIL") + ");");
    }
    if (loop.left_by_goto) code_.label(loop.exit_name);
  }

  // SELECT CASE

  std::string selector(const Statement& select) const {
    Expressions write(plan_.names, place_.procedure);
    const std::string value = write.value(select.args[0]);
    return write.self_contained(value);
  }

  void select(const Statement& statement) {
    has_case_.push_back(false);
    if (!statement.keeps_state) return;
    const std::string assignment = statement.state_name + " = " + selector(statement);
    if (!statement.guarded || !can_fail(statement.args[0])) return code_.line(assignment + ';');
    code_.open("if (" + guard("TRY_IF", statement, assignment + ", false") + ") {");
    code_.remark("an error skips all cases");
    has_case_.back() = true;
  }

  void select_case(const Statement& statement) {
    const Statement& select = statements_[statement.opener];
    const bool is_first = !has_case_.back();
    has_case_.back() = true;
    if (statement.args.empty()) return is_first ? code_.open("{") : code_.middle("} else {");

    const std::string subject = select.state_name.empty() ? selector(select) : select.state_name;
    std::string test = case_test(statement, subject);
    if (!is_first) return code_.middle("} else if (" + test + ") {");
    if (!select.state_name.empty() && !select.keeps_state) {
      code_.come_from(select.at);
      test = fmt::format("const {} {} = {}; {}", select.args[0].type.is_number() ? "auto" : "String", subject,
                         selector(select), test);
    }
    code_.open("if (" + test + ") {");
  }

  /// QBasic stops at the first test that holds, which shows if a later one does more than give a value.
  std::string case_test(const Statement& statement, const std::string& subject) const {
    std::vector<std::string> calls;
    bool fails = false;
    for (const Expr& each : statement.args) {
      Expressions write(plan_.names, place_.procedure);
      const std::string test = write.value(each);
      const bool stands_alone = any_part(each, [](const Expr& part) {
        return part.form == Expr::Call || part.form == Expr::Element || part.hoisted ||
               (part.form == Expr::Builtin && part.text == "RND");
      });
      if (calls.empty() || stands_alone || calls.back().starts_with('[')) {
        calls.push_back(write.self_contained(fmt::format("CASE({}, {})", subject, test)));
      } else {
        calls.back().insert(calls.back().size() - 1, ", " + test);
      }
      fails |= can_fail(each) || any_part(each, [](const Expr& part) {
                 return part.type.is_number() && !(part.value && std::abs(*part.value) < 32767);
               });
    }
    return guarded_test(statement, join(calls, " || "), fails);
  }

  Code& code_;
  const Plan& plan_;
  const Place& place_;
  const std::vector<Statement>& statements_;
  const std::vector<bool>& elsewhere_;
  int next_ = 0;
  const Statement* final_return_ = nullptr;
  std::vector<bool> has_case_;  // for each open SELECT, whether its `if` has begun
};

}  // namespace

void write_routine(Code& code, const Plan& plan, const Place& place, const std::vector<bool>& elsewhere) {
  Writer(code, plan, place, elsewhere).run();
}

}  // namespace retrace::porter
