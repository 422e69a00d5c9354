#include "parse/item_syntax.hpp"

#include "parse/pattern.hpp"

namespace retrace::language {
namespace {

bool accept_as_argument(Cursor& in, Word word, std::vector<Expr>& args) {
  if (!in.sees(spelling(word))) return false;
  args.push_back(make_word(in.take().at, word));
  return true;
}

bool accept_print_control(Cursor& in, std::vector<Expr>& args) {
  if (accept_as_argument(in, Word::format, args)) {
    match(in, "s", args.back().args);
    if (!in.accept(",")) in.expect(";");
    return true;
  }
  if (!accept_as_argument(in, Word::tab, args) && !accept_as_argument(in, Word::spc, args)) return false;
  match(in, "( n )", args.back().args);
  return true;
}

void parse_print(Cursor& in, Statement& statement) {
  auto& args = statement.args;
  const bool to_file = statement.kind != Statement::Lprint && in.sees("#");
  match(in, to_file ? "f" : "_", args);
  if (to_file && !in.at_statement_end()) in.expect(",");
  while (!in.at_statement_end()) {
    if (accept_as_argument(in, Word::comma, args) || accept_as_argument(in, Word::semicolon, args)) continue;
    if (statement.kind != Statement::Write && accept_print_control(in, args)) continue;
    match(in, "x", args);  // QBasic's editor supplies a missing semicolon
  }
  // A semicolon matters only at the end of the list, and WRITE separates its items by itself.
  const bool stays_on_line = statement.kind != Statement::Write && args.back().word == Word::semicolon;
  std::erase_if(args, [&](const Expr& item) {
    return item.word == Word::semicolon || (item.word == Word::comma && statement.kind == Statement::Write);
  });
  if (stays_on_line) args.push_back(make_word(in.peek().at, Word::semicolon));
}

void parse_input(Cursor& in, Statement& statement) {
  auto& args = statement.args;
  const bool whole_line = statement.kind == Statement::LineInput;
  if (!accept_as_argument(in, Word::semicolon, args)) args.emplace_back();
  if (in.sees(Token::Kind::String)) {
    const Token& prompt = in.take();
    args.push_back({.form = Expr::String, .at = prompt.at, .text = prompt.text, .wanted = Argument::string});
    if (!(whole_line ? in.accept(",") : accept_as_argument(in, Word::comma, args))) in.expect(";");
  }
  args.resize(3);
  match(in, whole_line ? "t" : "u { , u }", args);
}

}  // namespace

bool parse_listed_items(Cursor& in, Statement& statement) {
  if (in.sees("PRINT") || in.sees("LPRINT") || in.sees("WRITE")) {
    statement.kind = in.sees("PRINT")   ? Statement::Print
                     : in.sees("WRITE") ? Statement::Write
                                        : Statement::Lprint;
    in.take();
    parse_print(in, statement);
  } else if (in.accept("FIELD")) {
    statement.kind = Statement::Field;
    match(in, "f { , n AS d }", statement.args);
  } else if (in.sees("INPUT") && in.sees("#", 1)) {
    statement.kind = Statement::InputFile;
    match(in, "INPUT f , u { , u }", statement.args);
  } else if (in.sees("INPUT") || (in.sees("LINE") && in.sees("INPUT", 1) && !in.sees("#", 2))) {
    statement.kind = in.accept("LINE") ? Statement::LineInput : Statement::Input;
    in.take();
    parse_input(in, statement);
  } else {
    return false;
  }
  return true;
}

}  // namespace retrace::language
