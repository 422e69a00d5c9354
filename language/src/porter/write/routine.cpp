#include "porter/write/routine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

#include "porter/write/conditions.hpp"

namespace retrace::porter {
namespace {

class RoutineWriter {
 public:
  RoutineWriter(CppWriter& code, const Plan& plan, const Site& site, const std::vector<bool>& elsewhere)
      : code_(code), plan_(plan), site_(site), statements_(site.body.statements), elsewhere_(elsewhere) {}

  void run() {
    for (const Piece& piece : site_.routine.pieces) {
      const bool is_last = &piece == &site_.routine.pieces.back();
      final_return_ = is_last && !plan_.options.with_lines ? find_final_return(piece) : nullptr;
      for (next_ = piece.first; next_ < piece.end;) {
        const int index = next_++;
        if (!elsewhere_[index]) write(statements_[index]);
      }
      run_on(piece, is_last);
    }
  }

 private:
  /// Finds a RETURN at the very end of a subroutine, which the function's closing brace makes unnecessary.
  const Statement* find_final_return(const Piece& piece) const {
    if (site_.routine.entry == nullptr) return nullptr;
    for (int i = piece.end; i-- > piece.first;) {
      const Statement& statement = statements_[i];
      if (statement.kind == Statement::Return && statement.targets.empty()) return &statement;
      if (statement.runs_code()) break;
    }
    return nullptr;
  }

  void run_on(const Piece& piece, bool is_last) {
    const Label* entry = site_.routine.entry;
    if (piece.falls_off_end && plan_.program.handles_errors) write_line_marker(plan_.program.end());
    if (piece.falls_off_end && entry != nullptr && !entry->handles_errors) code_.line("END();");
    if (piece.falls_into == nullptr) return;
    code_.line(plan_.names(*piece.falls_into) + "();");
    code_.remark("BASIC runs on into it");
    if (entry == nullptr && !piece.falls_into->handles_errors) {
      code_.line("return RETURN();");
    } else if (!is_last) {
      code_.line("return;");
    }
  }

  void write(const Statement& statement) {
    if (statement.runs_code()) code_.set_source_position(statement.at);
    if (plan_.blocks.resumed_at(statement)) code_.label(plan_.names.of_resumptions.at(&statement));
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
      case Statement::ElseIf: tests_.else_if(statement, statements_[statement.opener]); break;
      case Statement::Else: otherwise(statement); break;
      case Statement::EndIf:
        if (!is_merged(statement) && !joined_(statements_[statement.opener])) code_.close("}");
        tests_.close(statements_[statement.opener]);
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
        tests_.close(statements_[statement.opener]);
        label_exit(statements_[statement.opener]);
        break;
      default:
        if (!simple(statement) && !trim(statement.comment).empty()) return code_.comment(statement.comment);
    }
    code_.remark(statement.comment);
  }

  void label(const Label& label) {
    if (label.jumped_to || plan_.layout.is_entered(label)) {
      code_.label(plan_.names(label));
    } else if (!label.is_entry() && !label.restored && !is_digit(label.name[0])) {
      code_.comment(label.name + ":");
    }
  }

  // Lines and guards

  void write_line_marker(Position at) {
    if (plan_.options.with_lines) code_.line(cpp_call("IN_LINE", {line_arguments(at)}) + ';');
  }

  /// Whether the statement before has already reported this BASIC line, and is the only way to get here.
  bool follows_in_line(const Statement& statement) const {
    if (&statement == statements_.data() || plan_.blocks.resumed_at(statement)) return false;
    const Statement& before = *(&statement - 1);
    const bool has_line_marker = before.is_input_or_output() ||
                                 before.is_one_of(Statement::Assign, Statement::Call, Statement::Builtin,
                                                  Statement::Restore, Statement::If);
    return has_line_marker && before.at.line == statement.at.line && before.at.file == statement.at.file;
  }

  std::string guarded_test(const Statement& statement, std::string code, bool can_fail) const {
    return tests_.guarded(statement, {{}, std::move(code)}, can_fail).code;
  }

  /// Guards the test at the end of a loop. After an error in it, RESUME NEXT leaves the loop.
  std::string guarded_repeat(const Statement& foot, Test ends) const {
    return '!' + tests_.guarded(foot, std::move(ends), true).code;
  }

  // Statements that are no blocks.

  /// In a subroutine that is a function, RETURN cannot fail. It may still need a TRY, so that the label for
  /// RESUME NEXT is used.
  bool needs_try(const Statement& statement) const {
    const bool only_leaves =
        statement.kind == Statement::Return && statement.targets.empty() && site_.routine.entry != nullptr;
    return plan_.is_guarded(statement) && statement_can_fail(statement) &&
           (!only_leaves || statement.resumes_at >= 0);
  }

  std::string in_one_line(const Statement& statement, const Translation& translation) const {
    const std::string code = join(translation.steps, "; ");
    if (!needs_try(statement)) return terminated(code);
    std::vector<std::string> arguments{numbered(plan_.program, statement, "; ") + code};
    if (statement.resumes_at < 0 || !plan_.program.resumes_in_place) return cpp_call("TRY", arguments) + ';';
    arguments.insert(arguments.begin(), plan_.names.of_resumptions.at(&statements_[statement.resumes_at]));
    return cpp_call("TRY_OR_GOTO", arguments) + ';';
  }

  static std::string terminated(const std::string& step) { return step.ends_with('}') ? step : step + ';'; }

  bool simple(const Statement& statement) {
    if (&statement == final_return_) return false;
    const Translation translation = translate(statement, plan_, tests_.site());
    if (translation.steps.empty()) return false;
    if (!follows_in_line(statement)) write_line_marker(statement.at);
    if (needs_try(statement)) {
      code_.line(in_one_line(statement, translation));
      return true;
    }
    if (translation.declares) code_.open("{");
    for (const std::string& step : translation.steps) code_.line(terminated(step));
    if (translation.declares) code_.close("}");
    return true;
  }

  // IF

  void conditional(const Statement& outer) {
    const Statement* statement = &outer;
    Test test = tests_.of(outer);
    // Nested IFs become one test with &&. Each operand of && takes a statement's time, as each IF does.
    for (; holds_only_an_if(*statement); joined_.add(*statement)) {
      if (statement == &outer) test.code = tests_.writer().condition_part(outer.args[0]);
      statement = &statements_[next_++];
      test.code += " && " + tests_.writer().condition_part(statement->args[0]);
    }
    const std::string head = tests_.if_head(test, outer, outer);
    const Statement& only = statements_[next_];
    if (outer.one_line && statement->closer == next_ + 1 && !elsewhere_[next_] && follows_in_line(only)) {
      const Translation translation = translate(only, plan_, tests_.site());
      const std::string whole = head + ' ' + in_one_line(only, translation);
      if (translation.steps.size() == 1 && code_.fits(whole)) {
        code_.line(whole);
        code_.remark(only.comment);
        next_ = outer.closer + 1;
        return tests_.close(outer);
      }
    }
    code_.open(head + " {");
  }

  bool holds_only_an_if(const Statement& outer) const {
    const Statement& inner = *(&outer + 1);
    const auto is_plain_test = [this](const Statement& each) {
      return !plan_.is_guarded(each) && !plan_.ordering.hoists_in(each.args[0]);
    };
    const auto is_branch = [&](const Statement& each) {
      return (each.kind == Statement::Else || each.kind == Statement::ElseIf) &&
             &statements_[each.opener] == &inner;
    };
    return !plan_.options.with_lines && inner.kind == Statement::If && inner.closer + 1 == outer.closer &&
           is_plain_test(outer) && is_plain_test(inner) &&
           trim(inner.comment + statements_[inner.closer].comment).empty() &&
           std::none_of(&inner, &statements_[inner.closer], is_branch);
  }

  /// In ELSE IF on one line, the inner IF ends with the outer one, and shares its closing brace.
  bool is_merged(const Statement& end_if) const {
    return end_if.one_line &&
           statements_[end_if.opener - std::min(end_if.opener, 1)].kind == Statement::Else &&
           merges(statements_[end_if.opener - 1]);
  }

  bool merges(const Statement& otherwise) const {
    const Statement& inner = *(&otherwise + 1);
    return otherwise.one_line && inner.kind == Statement::If && !plan_.blocks.resumed_at(inner) &&
           inner.closer + 1 == statements_[otherwise.opener].closer;
  }

  void otherwise(const Statement& statement) {
    if (!merges(statement)) return code_.middle("} else {");
    const Statement& inner = statements_[next_++];
    tests_.else_if(inner, inner);
  }

  // Loops

  void open_for(const Statement& loop) {
    Expressions write = tests_.writer();
    const auto arguments = write.values(loop.args);
    if (!plan_.blocks.keeps_state(loop)) {
      write_line_marker(loop.at);
      return code_.open(cpp_call("FOR", arguments) + " {");
    }
    const Test start = Test::of(cpp_call(plan_.names.of_states.at(&loop) + ".start", arguments), write);
    code_.open(tests_.if_head(tests_.guarded(loop, start, true), loop, loop) + " do {");
  }

  /// A `while` has no room for temporaries, so a loop whose test needs them leaves by `break`.
  bool breaks_out(const Statement& end) const { return !end.args.empty() && !tests_.of(end).steps.empty(); }

  void break_out(const Statement& end) {
    const Test test = tests_.of(end, !end.until);
    if (test.steps.size() == 1) return code_.line("if (" + test.steps[0] + "; " + test.code + ") break;");
    tests_.declare(test, end);
    code_.line("if (" + test.code + ") break;");
    tests_.close(end);
  }

  void open_loop(const Statement& loop) {
    const Statement& foot = statements_[loop.closer];
    if (!foot.args.empty()) return code_.open(breaks_out(foot) ? "while (true) {" : "do {");
    if (loop.args.empty()) return code_.open("while (FOREVER()) {");
    if (!breaks_out(loop)) return code_.open("while (" + tests_.of(loop, loop.until).code + ") {");
    code_.open("while (true) {");
    break_out(loop);
  }

  void close_loop(const Statement& foot) {
    const Statement& loop = statements_[foot.opener];
    const bool is_guarded = plan_.is_guarded(foot);
    if (plan_.blocks.keeps_state(loop)) {
      const std::string counter = tests_.writer().value(loop.args[0]);
      const std::string again = cpp_call(plan_.names.of_states.at(&loop) + ".next", {counter});
      repeat_while(is_guarded ? guarded_repeat(foot, {{}, '!' + again}) : guarded_test(foot, again, false));
      tests_.close(loop);
    } else if (foot.args.empty()) {
      if (foot.kind == Statement::Next) write_line_marker(foot.at);
      code_.close("}");
    } else if (breaks_out(foot)) {
      break_out(foot);
      code_.close("}");
    } else if (is_guarded && can_fail(foot.args[0])) {
      repeat_while(guarded_repeat(foot, tests_.unguarded(foot, !foot.until)));
    } else {
      repeat_while(tests_.of(foot, foot.until).code);
    }
    label_exit(loop);
  }

  void label_exit(const Statement& block) {
    if (plan_.blocks.left_by_goto(block)) code_.label(plan_.names.of_exits.at(&block));
  }

  void repeat_while(const std::string& test) { code_.close("} while (" + test + ");"); }

  // SELECT CASE

  std::string selector(const Statement& select) const {
    Expressions write = tests_.writer();
    return write.self_contained(write.value(select.args[0]));
  }

  void select(const Statement& statement) {
    has_case_.push_back(false);
    write_line_marker(statement.at);
    if (!plan_.blocks.keeps_state(statement)) return;
    const Expr& value = statement.args[0];
    const std::string& state = plan_.names.of_states.at(&statement);
    const std::string keep = value.type.is_number()
                                 ? fmt::format("{}.set({})", state, selector(statement))
                                 : fmt::format("String({}).swap({})", selector(statement), state);
    if (!plan_.blocks.left_by_goto(statement)) return code_.line(keep + ';');
    code_.line(fmt::format("if ({}) goto {};", guarded_test(statement, keep + ", false", true),
                           plan_.names.of_exits.at(&statement)));
  }

  void select_case(const Statement& statement) {
    const Statement& select = statements_[statement.opener];
    const bool is_first = !has_case_.back();
    has_case_.back() = true;
    if (statement.args.empty()) return is_first ? code_.open("{") : code_.middle("} else {");

    const bool tests_itself = plan_.blocks.tests_itself(select);
    const std::string subject = tests_itself ? selector(select) : plan_.names.of_states.at(&select);
    std::string test = case_test(statement, subject);
    if (!is_first) return code_.middle("} else if (" + test + ") {");
    if (!tests_itself && !plan_.blocks.keeps_state(select)) {
      Expressions write = tests_.writer();
      const Test value = Test::of(write.value(select.args[0]), write);
      tests_.declare(value, select);
      test = fmt::format("const {} {} = {}; {}", select.args[0].type.is_number() ? "auto" : "String", subject,
                         value.code, test);
    }
    code_.open("if (" + test + ") {");
  }

  std::string case_test(const Statement& statement, const std::string& subject) const {
    std::vector<std::string> calls;
    for (const Expr& tests : statement.args) {
      Expressions write = tests_.writer();
      calls.push_back(write.self_contained(cpp_call("CASE", {subject, join(write.values(tests.args))})));
    }
    return guarded_test(statement, join(calls, " || "), std::ranges::any_of(statement.args, can_fail));
  }

  CppWriter& code_;
  const Plan& plan_;
  const Site& site_;
  Conditions tests_{code_, plan_, site_};
  const std::vector<Statement>& statements_;
  const std::vector<bool>& elsewhere_;
  int next_ = 0;
  const Statement* final_return_ = nullptr;
  Marks<Statement> joined_;     // IFs that are an operand of && in the one around them
  std::vector<bool> has_case_;  // for each open SELECT, whether its `if` has begun
};

}  // namespace

void write_routine(CppWriter& code, const Plan& plan, const Site& site, const std::vector<bool>& elsewhere) {
  RoutineWriter(code, plan, site, elsewhere).run();
}

}  // namespace retrace::porter
