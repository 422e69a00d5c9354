#include "write/routine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

namespace retrace::porter {
namespace {

class RoutineWriter {
 public:
  RoutineWriter(Code& code, const Plan& plan, const Site& site, const std::vector<bool>& elsewhere)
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
  /// The RETURN that the closing brace of a subroutine makes needless.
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
    if (piece.falls_off_end && plan_.program.handles_errors) tell_line(plan_.program.end());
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
    if (statement.runs_code()) code_.come_from(statement.at);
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

  void tell_line(Position at) {
    if (plan_.options.with_lines) code_.line(cpp_call("IN_LINE", {line_arguments(at)}) + ';');
  }

  /// A statement that can be reached only from the one before, in the same line, need not say so again.
  bool follows_in_line(const Statement& statement) const {
    if (&statement == statements_.data() || plan_.blocks.resumed_at(statement)) return false;
    const Statement& before = *(&statement - 1);
    const bool has_told = before.kind >= Statement::Assign && before.kind <= Statement::If;
    return has_told && before.at.line == statement.at.line && before.at.file == statement.at.file;
  }

  std::string numbered(const Statement& statement, std::string_view separator) const {
    return plan_.program.uses_erl ? fmt::format("AT({}){}", statement.line_number, separator) : "";
  }

  /// RESUME NEXT after an error in the test makes it true.
  std::string guarded_test(const Statement& statement, std::string test, bool can_fail) const {
    if (plan_.options.with_lines) test = fmt::format("(IN_LINE({}), {})", line_arguments(statement.at), test);
    return plan_.is_guarded(statement) && can_fail ? cpp_call("TRY_IF", {numbered(statement, ", ") + test})
                                                   : test;
  }

  /// For the foot of a loop, which RESUME NEXT leaves.
  std::string guarded_repeat(const Statement& foot, const std::string& ends) const {
    return '!' + guarded_test(foot, ends, true);
  }

  std::string test_of(const Statement& statement, bool negated) const {
    Expressions write(plan_, site_.procedure);
    return write.self_contained(write.test(statement.args[0], negated));
  }

  std::string condition(const Statement& statement, bool negated = false) const {
    return guarded_test(statement, test_of(statement, negated), can_fail(statement.args[0]));
  }

  // Statements that are no blocks.

  /// The RETURN of a subroutine that is a function cannot fail, but the label that it would go to must be
  /// used.
  bool needs_try(const Statement& statement) const {
    const bool only_leaves =
        statement.kind == Statement::Return && statement.targets.empty() && site_.routine.entry != nullptr;
    return plan_.is_guarded(statement) && statement_can_fail(statement) &&
           (!only_leaves || statement.resumes_at >= 0);
  }

  std::string in_one_line(const Statement& statement, const Translation& translation) const {
    const std::string code = join(translation.steps, "; ");
    if (!needs_try(statement)) return terminated(code);
    std::vector<std::string> arguments{numbered(statement, "; ") + code};
    if (statement.resumes_at < 0 || !plan_.program.resumes_in_place) return cpp_call("TRY", arguments) + ';';
    arguments.insert(arguments.begin(), plan_.names.of_resumptions.at(&statements_[statement.resumes_at]));
    return cpp_call("TRY_OR_GOTO", arguments) + ';';
  }

  static std::string terminated(const std::string& step) { return step.ends_with('}') ? step : step + ';'; }

  bool simple(const Statement& statement) {
    if (&statement == final_return_) return false;
    const Translation translation = translate(statement, plan_, site_);
    if (translation.steps.empty()) return false;
    if (!follows_in_line(statement)) tell_line(statement.at);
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

  void conditional(const Statement& statement) {
    const std::string head = "if (" + condition(statement) + ")";
    const Statement& only = statements_[next_];
    if (statement.one_line && statement.closer == next_ + 1 && !elsewhere_[next_] && follows_in_line(only)) {
      if (const Translation translation = translate(only, plan_, site_); translation.steps.size() == 1) {
        code_.line(head + ' ' + in_one_line(only, translation));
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
    return otherwise.one_line && inner.kind == Statement::If && !plan_.blocks.resumed_at(inner) &&
           inner.closer + 1 == statements_[otherwise.opener].closer;
  }

  void otherwise(const Statement& statement) {
    code_.middle(merges(statement) ? "} else if (" + condition(statements_[next_++]) + ") {" : "} else {");
  }

  // Loops

  void open_for(const Statement& loop) {
    Expressions write(plan_, site_.procedure);
    const auto arguments = write.values(loop.args);
    if (!plan_.blocks.keeps_state(loop)) {
      tell_line(loop.at);
      return code_.open(cpp_call("FOR", arguments) + " {");
    }
    const std::string start =
        write.self_contained(cpp_call(plan_.names.of_states.at(&loop) + ".start", arguments));
    code_.open("if (" + guarded_test(loop, start, true) + ") do {");
  }

  void open_loop(const Statement& loop) {
    if (!statements_[loop.closer].args.empty()) return code_.open("do {");
    code_.open("while (" + (loop.args.empty() ? "FOREVER()" : condition(loop, loop.until)) + ") {");
  }

  void close_loop(const Statement& foot) {
    const Statement& loop = statements_[foot.opener];
    const bool is_guarded = plan_.is_guarded(foot);
    if (plan_.blocks.keeps_state(loop)) {
      const std::string counter = Expressions(plan_, site_.procedure).value(loop.args[0]);
      const std::string again = cpp_call(plan_.names.of_states.at(&loop) + ".next", {counter});
      repeat_while(is_guarded ? guarded_repeat(foot, '!' + again) : guarded_test(foot, again, false));
    } else if (foot.args.empty()) {
      if (foot.kind == Statement::Next) tell_line(foot.at);
      code_.close("}");
    } else if (is_guarded && can_fail(foot.args[0])) {
      repeat_while(guarded_repeat(foot, test_of(foot, !foot.until)));
    } else {
      repeat_while(condition(foot, foot.until));
    }
    label_exit(loop);
  }

  void label_exit(const Statement& block) {
    if (plan_.blocks.left_by_goto(block)) code_.label(plan_.names.of_exits.at(&block));
  }

  void repeat_while(const std::string& test) { code_.close("} while (" + test + ");"); }

  // SELECT CASE

  std::string selector(const Statement& select) const {
    Expressions write(plan_, site_.procedure);
    return write.self_contained(write.value(select.args[0]));
  }

  void select(const Statement& statement) {
    has_case_.push_back(false);
    tell_line(statement.at);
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
      test = fmt::format("const {} {} = {}; {}", select.args[0].type.is_number() ? "auto" : "String", subject,
                         selector(select), test);
    }
    code_.open("if (" + test + ") {");
  }

  std::string case_test(const Statement& statement, const std::string& subject) const {
    std::vector<std::string> calls;
    for (const Expr& tests : statement.args) {
      Expressions write(plan_, site_.procedure);
      calls.push_back(write.self_contained(cpp_call("CASE", {subject, join(write.values(tests.args))})));
    }
    return guarded_test(statement, join(calls, " || "), std::ranges::any_of(statement.args, can_fail));
  }

  Code& code_;
  const Plan& plan_;
  const Site& site_;
  const std::vector<Statement>& statements_;
  const std::vector<bool>& elsewhere_;
  int next_ = 0;
  const Statement* final_return_ = nullptr;
  std::vector<bool> has_case_;  // for each open SELECT, whether its `if` has begun
};

}  // namespace

void write_routine(Code& code, const Plan& plan, const Site& site, const std::vector<bool>& elsewhere) {
  RoutineWriter(code, plan, site, elsewhere).run();
}

}  // namespace retrace::porter
