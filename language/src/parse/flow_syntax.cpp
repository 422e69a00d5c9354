#include "parse/flow_syntax.hpp"

#include <algorithm>
#include <retrace/language/words.hpp>

namespace retrace::language {
namespace {

using Kind = Token::Kind;

/// In ON ERROR GOTO, RESUME and traps, line 0 means none.
void parse_target_unless_zero(Cursor& in, Statement& statement) {
  Target target = parse_target(in);
  if (target.name != "0") statement.targets.push_back(std::move(target));
}

void one_target(Cursor& in, Statement& statement) { statement.targets.push_back(parse_target(in)); }

void optional_target(Cursor& in, Statement& statement) {
  if (!in.at_statement_end()) one_target(in, statement);
}

void nothing(Cursor& /*in*/, Statement& /*statement*/) {}

void one_expression(Cursor& in, Statement& statement) { statement.args.push_back(in.expression()); }

void parse_for(Cursor& in, Statement& statement) {
  statement.args.push_back(in.name());
  in.expect("=");
  one_expression(in, statement);
  in.expect("TO");
  one_expression(in, statement);
  if (in.accept("STEP")) one_expression(in, statement);
}

void parse_loop_test(Cursor& in, Statement& statement) {
  if (!in.sees("WHILE") && !in.sees("UNTIL")) return;
  statement.until = in.take().text == "UNTIL";
  one_expression(in, statement);
}

void parse_select(Cursor& in, Statement& statement) {
  in.expect("CASE");
  one_expression(in, statement);
}

void parse_case(Cursor& in, Statement& statement) {
  if (in.accept("ELSE")) return;
  do {
    const bool is = in.accept("IS");  // QBasic's editor supplies a missing IS
    const Position at = in.peek().at;
    if (const Operator relation = in.accept_relation(); relation != Operator::none) {
      statement.args.push_back(make_expr(Expr::Is, at, relation, in.expression()));
    } else {
      if (is) in.fail("a comparison");
      statement.args.push_back(in.bound());
    }
  } while (in.accept(","));
}

void parse_exit(Cursor& in, Statement& statement) {
  static const auto words = word_set("FOR DO SUB FUNCTION DEF");
  if (!in.sees(Kind::Keyword) || !words.contains(in.peek().text)) in.fail("FOR, DO, SUB, FUNCTION or DEF");
  if (in.sees("FOR")) statement.kind = Statement::ExitFor;
  if (in.sees("DO")) statement.kind = Statement::ExitDo;
  statement.text = in.take().text;
}

void parse_resume(Cursor& in, Statement& statement) {
  if (in.accept("NEXT")) {
    statement.kind = Statement::ResumeNext;
  } else if (!in.at_statement_end()) {
    parse_target_unless_zero(in, statement);
  }
}

/// A bare name is stored both as a label and as a string variable, until the checks know which it is.
void parse_run(Cursor& in, Statement& statement) {
  if (in.at_statement_end() || in.sees(Kind::Number)) return optional_target(in, statement);
  const Expr& file = statement.args.emplace_back(in.expression());
  if (file.form == Expr::Name && file.suffix == 0 && !file.has_parentheses)
    statement.targets.push_back({file.text, file.at});
}

void parse_clear(Cursor& in, Statement& statement) {
  do {
    statement.args.push_back(in.at_expression() ? in.expression() : Expr{});
  } while (in.accept(","));
}

bool accept_goto(Cursor& in) {
  if (in.sees("GO") && in.sees("TO", 1)) return in.accept("GO") && in.accept("TO");
  return in.accept("GOTO");
}

/// Tells ON PLAY(1) GOSUB, a trap, from ON PLAY(0) GOTO and ON TIMER MOD 3 GOSUB, which are jumps.
bool parse_trap(Cursor& in, Statement& statement) {
  static constexpr std::string_view events[] = {"TIMER", "KEY", "PLAY",
                                                "STRIG", "PEN", "COM"};  // as in Event
  const auto* event = std::ranges::find_if(events, [&](std::string_view word) { return in.sees(word); });
  if (event == std::end(events)) return false;
  const auto start = in.place();
  in.take();
  statement.event = static_cast<Event>(event - events);
  if (statement.event != Event::pen && in.accept("(")) {
    one_expression(in, statement);
    in.expect(")");
  }
  if ((statement.event == Event::pen || !statement.args.empty()) && in.accept("GOSUB")) {
    statement.kind = Statement::OnEvent;
    parse_target_unless_zero(in, statement);
    return true;
  }
  in.go_to(start);
  statement.args.clear();
  return false;
}

void parse_on(Cursor& in, Statement& statement) {
  if (in.accept("ERROR")) {
    statement.kind = Statement::OnError;
    if (!accept_goto(in)) in.fail("GOTO");
    return parse_target_unless_zero(in, statement);
  }
  if (parse_trap(in, statement)) return;
  one_expression(in, statement);
  if (in.accept("GOSUB")) {
    statement.kind = Statement::OnGosub;
  } else if (!accept_goto(in)) {
    in.fail("GOTO or GOSUB");
  }
  do {
    one_target(in, statement);
  } while (in.accept(","));
}

struct Form {
  Statement::Kind kind;
  void (*parse_rest)(Cursor&, Statement&);
};

}  // namespace

Target parse_target(Cursor& in) {
  const Token& token = in.peek();
  const bool is_number = in.sees(Kind::Number) && is_digit(token.text[0]);
  if (!is_number && (!in.sees(Kind::Name) || token.suffix != 0)) in.fail("a label or line number");
  in.take();
  const auto zeros = is_number ? std::min(token.text.find_first_not_of('0'), token.text.size() - 1) : 0;
  return {token.text.substr(zeros), token.at};
}

bool parse_flow(Cursor& in, Statement& statement) {
  static const std::unordered_map<std::string_view, Form> forms = {
      {"FOR", {Statement::For, parse_for}},
      {"DO", {Statement::Do, parse_loop_test}},
      {"LOOP", {Statement::Loop, parse_loop_test}},
      {"WHILE", {Statement::While, one_expression}},
      {"WEND", {Statement::Wend, nothing}},
      {"SELECT", {Statement::Select, parse_select}},
      {"CASE", {Statement::Case, parse_case}},
      {"ENDIF", {Statement::EndIf, nothing}},
      {"EXIT", {Statement::ExitProcedure, parse_exit}},
      {"GOSUB", {Statement::Gosub, one_target}},
      {"RETURN", {Statement::Return, optional_target}},
      {"ON", {Statement::OnGoto, parse_on}},
      {"RESUME", {Statement::Resume, parse_resume}},
      {"RESTORE", {Statement::Restore, optional_target}},
      {"RUN", {Statement::Run, parse_run}},
      {"CLEAR", {Statement::Clear, parse_clear}},
      {"TRON", {Statement::Nothing, nothing}},  // these only affect the editor's highlight
      {"TROFF", {Statement::Nothing, nothing}}};
  if (in.sees("STRIG") && (in.sees("ON", 1) || in.sees("OFF", 1))) {  // QBasic accepts these and does nothing
    in.go_to(in.place() + 2);
    return true;
  }
  if (accept_goto(in)) {
    statement.kind = Statement::Goto;
    one_target(in, statement);
    return true;
  }
  if (in.sees("END") && (in.sees("IF", 1) || in.sees("SELECT", 1))) {
    in.take();
    statement.kind = in.take().text == "IF" ? Statement::EndIf : Statement::EndSelect;
    return true;
  }
  const auto form = in.sees(Kind::Keyword) ? forms.find(in.peek().text) : forms.end();
  if (form == forms.end()) return false;
  in.take();
  statement.kind = form->second.kind;
  form->second.parse_rest(in, statement);
  return true;
}

}  // namespace retrace::language
