#include "parse/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>
#include "parse/cursor.hpp"
#include "parse/declarations.hpp"
#include "parse/flow_syntax.hpp"
#include "parse/item_syntax.hpp"
#include "parse/pattern.hpp"

namespace retrace::language {
namespace {

using Kind = Token::Kind;

constexpr std::string_view procedure_words[] = {"SUB", "FUNCTION", "DEF"};  // in the order of Procedure::Kind

class Parser {
 public:
  Parser(std::vector<Token> tokens, Sources& sources, Program& program)
      : in_(std::move(tokens)), sources_(sources), program_(program) {}

  ParseFailures run() {
    while (!in_.sees(Kind::EndOfFile)) {
      const auto start = in_.place();
      try {
        line();
      } catch (const SourceError& error) {
        sources_.report(error);
        skip_line(start);
      }
      close_one_line_ifs(0);
      in_.take();
    }
    if (procedure_ != nullptr) {
      sources_.report(
          {procedure_->name.at, fmt::format("{0} without END {0}", procedure_words[procedure_->kind])});
      failures_ = {true, true};
    }
    return failures_;
  }

 private:
  std::vector<Statement>& statements() {
    return (procedure_ != nullptr ? procedure_->body : program_.module).statements;
  }

  Statement& add(Statement::Kind kind, Position at) {
    Statement& statement = statements().emplace_back();
    statement.kind = kind;
    statement.at = at;
    return statement;
  }

  void skip_line(std::size_t start) {
    static const auto block_words =
        word_set("IF THEN ELSE ELSEIF END ENDIF FOR NEXT DO LOOP WHILE WEND SELECT CASE");
    static const auto naming_words = word_set("DIM REDIM SHARED STATIC COMMON CONST TYPE SUB FUNCTION DEF");
    const auto failed_at = in_.place();
    for (in_.go_to(start);
         in_.place() < failed_at || !(in_.sees(Kind::EndOfLine) || in_.sees(Kind::EndOfFile));) {
      const Token& token = in_.take();
      if (token.kind != Kind::Keyword) continue;
      failures_.blocks |= block_words.contains(token.text);
      failures_.declarations |= naming_words.contains(token.text);
    }
  }

  void line() {
    if (in_.sees(Kind::EndOfLine)) {
      if (statements().empty() || statements().back().kind != Statement::Blank)
        add(Statement::Blank, in_.peek().at);
      return;
    }
    labels();
    while (!in_.at_line_end()) {
      if (in_.accept(":")) continue;
      const bool follows_else = follows_one_line_else();
      const std::size_t count = statements().size();
      const bool needs_separator = statement();
      if (follows_else && count < statements().size()) statements()[count].joined = true;
      if (needs_separator && !in_.at_statement_end()) in_.fail("the end of the statement");
    }
    if (in_.sees(Kind::Comment)) comment(in_.take());
  }

  bool follows_one_line_else() { return !open_ifs_.empty() && in_.follows("ELSE"); }

  void labels() {
    if (in_.sees(Kind::Number) && is_digit(in_.peek().text[0])) {
      const Target number = parse_target(in_);
      add(Statement::Label, number.at).text = number.name;
    }
    if (in_.sees(Kind::Name) && in_.peek().suffix == 0 && in_.sees(":", 1)) {
      const Token& name = in_.take();
      add(Statement::Label, name.at).text = name.text;
    }
  }

  void comment(const Token& token) {
    if (trim(token.text).starts_with('$')) {
      const std::string command = to_upper(token.text);
      const auto dynamic = command.rfind("$DYNAMIC"), fixed = command.rfind("$STATIC");
      if (dynamic != fixed) dynamic_ = fixed == command.npos || (dynamic != command.npos && dynamic > fixed);
    }
    const auto on_this_line = [&](Position at) {
      return at.file == token.at.file && at.line == token.at.line;
    };
    if (!statements().empty() && on_this_line(statements().back().at) &&
        statements().back().kind != Statement::Label) {
      statements().back().comment = token.text;
    } else if (procedure_ != nullptr && on_this_line(procedure_->name.at)) {
      procedure_->comment = token.text;
    } else {
      add(Statement::Comment, token.at).text = token.text;
    }
  }

  /// Returns false where the next statement may follow without a colon.
  bool statement() {
    const Position at = in_.peek().at;
    if (in_.accept("REM")) return false;
    if (in_.sees("IF") || in_.sees("ELSEIF")) return conditional();
    if (in_.sees("ELSE")) return otherwise();
    if (in_.accept("NEXT")) return next(at);
    if (procedure_boundary()) return true;

    Statement result{.at = at, .dynamic = dynamic_};
    if (in_.sees(Kind::Data)) {
      result.kind = Statement::Data;
      result.text = in_.take().text;
    } else if (!parse_flow(in_, result) && !parse_declaration(in_, sources_, result)) {
      if (in_.sees(Kind::Name) || in_.sees("LET") || in_.sees("CALL") || in_.sees("CALLS")) {
        assignment_or_call(result);
      } else if (!parse_listed_items(in_, result)) {
        parse_builtin(in_, result);
      }
    }
    if (result.args.size() > limits::list_items) {
      throw SourceError{
          at, fmt::format("this statement has more items than the limit of {}", limits::list_items)};
    }
    if (result.kind == Statement::TypeBlock && procedure_ != nullptr) {
      throw SourceError{at, "TYPE is not allowed inside a procedure"};
    }
    // QBasic moves DATA that it finds in a procedure to the module.
    (result.kind == Statement::Data ? program_.module.statements : statements()).push_back(std::move(result));
    return true;
  }

  bool conditional() {
    const Token& word = in_.take();
    Expr condition = in_.expression();
    if (!in_.sees("GOTO")) in_.expect("THEN");
    Statement& result = add(word.text == "IF" ? Statement::If : Statement::ElseIf, word.at);
    result.args.push_back(std::move(condition));
    result.one_line = word.text == "IF" && (!in_.at_line_end() || !open_ifs_.empty());
    if (result.one_line) {
      if (open_ifs_.size() == limits::block_depth) {
        throw SourceError{word.at, fmt::format("IFs nest deeper than the limit of {}", limits::block_depth)};
      }
      open_ifs_.push_back(false);
    }
    return implied_goto();
  }

  bool otherwise() {
    const bool is_joined = !open_ifs_.empty() && !in_.follows(":") && !in_.follows("THEN");
    const Position at = in_.take().at;
    const std::size_t first = statements().size();
    const auto unanswered = std::find(open_ifs_.rbegin(), open_ifs_.rend(), false);
    close_one_line_ifs(open_ifs_.rend() - unanswered);
    add(Statement::Else, at).one_line = !open_ifs_.empty();
    if (!open_ifs_.empty()) open_ifs_.back() = true;
    const bool has_goto = implied_goto();
    for (std::size_t i = first; i < statements().size(); ++i) statements()[i].joined = is_joined;
    return has_goto;
  }

  bool implied_goto() {
    if (!in_.sees(Kind::Number)) return false;
    const Target target = parse_target(in_);
    add(Statement::Goto, target.at).targets.push_back(target);
    return true;
  }

  void close_one_line_ifs(std::size_t remaining) {
    for (; open_ifs_.size() > remaining; open_ifs_.pop_back())
      add(Statement::EndIf, in_.peek().at).one_line = true;
  }

  bool next(Position at) {
    add(Statement::Next, at);
    if (in_.at_statement_end()) return true;
    statements().back().args.push_back(in_.name());
    while (in_.accept(",")) {
      Expr counter = in_.name();
      add(Statement::Next, counter.at).args.push_back(std::move(counter));
    }
    return true;
  }

  void assignment_or_call(Statement& result) {
    result.kind = Statement::Call;
    if (in_.accept("CALL") || in_.accept("CALLS")) {
      Expr& callee = result.args.emplace_back(in_.name());
      if (in_.sees("(")) in_.arguments(callee);
    } else if (in_.accept("LET") || sees_assignment()) {
      result.kind = Statement::Assign;
      result.args.push_back(in_.variable());
      in_.expect("=");
      result.args.push_back(in_.expression());
    } else {
      Expr& callee = result.args.emplace_back(in_.name());
      if (in_.at_statement_end()) return;
      do {
        add_argument(callee, in_.argument());
      } while (in_.accept(","));
    }
  }

  /// Tells `a(1).x = 2` from `Move (1), 2`.
  bool sees_assignment() const {
    if (in_.peek().suffix != 0 || in_.sees("FN")) return true;
    std::size_t ahead = 1;
    for (int depth = 0; depth > 0 || (ahead == 1 && in_.sees("(", 1)); ++ahead) {
      if (in_.sees(Kind::EndOfLine, ahead)) return true;
      depth += in_.sees("(", ahead) ? 1 : in_.sees(")", ahead) ? -1 : 0;
    }
    return in_.sees("=", ahead) || in_.sees(".", ahead);
  }

  bool procedure_boundary() {
    for (const auto& word : procedure_words) {
      const auto kind = static_cast<Procedure::Kind>(&word - procedure_words);
      if (in_.sees(word) && !in_.sees("SEG", 1)) {
        begin_procedure(kind);
        return true;
      }
      if (in_.sees("END") && in_.sees(word, 1)) {
        end_procedure(kind);
        return true;
      }
    }
    return false;
  }

  void begin_procedure(Procedure::Kind kind) {
    const Token& word = in_.take();
    if (procedure_ != nullptr || !open_ifs_.empty()) {
      if (kind != Procedure::DefFn && procedure_ != nullptr && open_ifs_.empty()) {
        sources_.report(
            {procedure_->name.at, fmt::format("{0} without END {0}", procedure_words[procedure_->kind])});
        procedure_ = nullptr;
      } else {
        throw SourceError{word.at, word.text + " is not allowed inside a procedure or an IF"};
      }
    }
    Procedure& procedure = program_.procedures.emplace_back();
    procedure.kind = kind;
    procedure.name.at = word.at;
    take_preamble(procedure);
    if (kind != Procedure::DefFn) procedure_ = &procedure;
    parse_signature(in_, procedure);
    if (kind == Procedure::DefFn) def_fn(procedure);
  }

  void def_fn(Procedure& procedure) {
    if (!to_upper(procedure.name.text).starts_with("FN")) {
      throw SourceError{procedure.name.at, "Syntax error: the name of a DEF function must start with FN"};
    }
    procedure.one_line = in_.accept("=");
    if (!procedure.one_line) {
      procedure_ = &procedure;
      return;
    }
    Statement assignment{.kind = Statement::Assign, .at = procedure.name.at, .args = {procedure.name}};
    assignment.args.push_back(in_.expression());
    procedure.body.statements.push_back(std::move(assignment));
    if (in_.sees(Kind::Comment)) procedure.comment = in_.take().text;
  }

  /// The comments above a procedure belong to it, even if a DEFtype stands between.
  void take_preamble(Procedure& procedure) {
    auto& module = program_.module.statements;
    auto first = module.end();
    for (; first != module.begin(); --first) {
      const auto kind = std::prev(first)->kind;
      const bool passes =
          procedure.kind != Procedure::DefFn && (kind == Statement::Blank || kind == Statement::Nothing);
      if (kind != Statement::Comment && !passes) break;
    }
    if (first == module.begin() && program_.procedures.size() == 1) return;  // they are the file's heading
    procedure.preamble.assign(std::make_move_iterator(first), std::make_move_iterator(module.end()));
    module.erase(first, module.end());
  }

  void end_procedure(Procedure::Kind kind) {
    const Position at = in_.take().at;
    in_.take();
    if (procedure_ == nullptr || !open_ifs_.empty()) {
      throw SourceError{at, fmt::format("END {0} without {0}", procedure_words[kind])};
    }
    procedure_->end = at;
    procedure_ = nullptr;
  }

  Cursor in_;
  Sources& sources_;
  Program& program_;
  Procedure* procedure_ = nullptr;
  std::vector<bool> open_ifs_;  // the single-line IFs of this line; true once it has its ELSE
  bool dynamic_ = false;
  ParseFailures failures_;
};

}  // namespace

ParseFailures parse(std::vector<Token> tokens, Sources& sources, Program& program) {
  return Parser(std::move(tokens), sources, program).run();
}

}  // namespace retrace::language
