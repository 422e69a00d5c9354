#include "cursor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "builtins.hpp"
#include "limits.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

using Kind = Token::Kind;

constexpr int not_strength = 6;
constexpr int negation_strength = 12;

/// How tightly a binary operator binds; 0 for any other token.
int strength(const Token& token) {
  static const std::unordered_map<std::string_view, int> strengths = {
      {"IMP", 1}, {"EQV", 2}, {"XOR", 3}, {"OR", 4}, {"AND", 5}, {"=", 7},   {"<>", 7}, {"<", 7},  {">", 7},
      {"<=", 7},  {">=", 7},  {"+", 8},   {"-", 8},  {"MOD", 9}, {"\\", 10}, {"*", 11}, {"/", 11}, {"^", 13}};
  if (token.kind != Kind::Symbol && token.kind != Kind::Keyword) return 0;
  const auto found = strengths.find(token.text);
  return found == strengths.end() ? 0 : found->second;
}

std::string describe(const Token& token) {
  switch (token.kind) {
    case Kind::Keyword: return "the keyword " + token.text;
    case Kind::String: return "a string";
    case Kind::Data: return "DATA";
    case Kind::Comment:
    case Kind::EndOfLine:
    case Kind::EndOfFile: return "the end of the line";
    default: return "'" + token.text + (token.suffix != 0 ? std::string(1, token.suffix) : "") + "'";
  }
}

[[noreturn]] void too_complex(Position at) {
  throw SourceError{at,
                    fmt::format("Expression too complex: the limit is {} levels", limits::expression_depth)};
}

}  // namespace

void add_argument(Expr& parent, Expr child) {
  parent.height = std::max(parent.height, child.height + 1);
  if (parent.height > limits::expression_depth) too_complex(child.at);
  parent.args.push_back(std::move(child));
}

const Token& Cursor::take() {
  const Token& token = peek();
  if (token.kind != Kind::EndOfFile) ++next_;
  return token;
}

bool Cursor::sees(std::string_view word, std::size_t ahead) const {
  const Token& token = peek(ahead);
  if (token.kind == Kind::Name) {
    return token.suffix == 0 && token.text.size() == word.size() && to_upper(token.text) == word;
  }
  return (token.kind == Kind::Keyword || token.kind == Kind::Symbol) && token.text == word;
}

bool Cursor::accept(std::string_view word) {
  if (!sees(word)) return false;
  take();
  return true;
}

void Cursor::expect(std::string_view word) {
  if (!accept(word)) fail(is_letter(word[0]) ? std::string(word) : fmt::format("'{}'", word));
}

bool Cursor::at_line_end() const {
  return sees(Kind::Comment) || sees(Kind::EndOfLine) || sees(Kind::EndOfFile);
}

bool Cursor::at_statement_end() const { return at_line_end() || sees(":") || sees("ELSE"); }

bool Cursor::at_expression() const {
  if (sees(Kind::Keyword)) return sees("NOT") || !functions_named(peek().text).empty();
  return sees(Kind::Name) || sees(Kind::Number) || sees(Kind::String) || sees("(") || sees("-") || sees("+");
}

void Cursor::fail(std::string_view what) const {
  if (sees(Kind::Invalid)) throw SourceError{peek().at, peek().text};
  throw SourceError{peek().at, fmt::format("Syntax error: expected {}, found {}", what, describe(peek()))};
}

Expr Cursor::expression() { return binary(1); }

Expr Cursor::binary(int weakest) {
  struct Nesting {
    int& depth;
    ~Nesting() { --depth; }
  } const nesting{++nesting_};
  if (nesting.depth > limits::expression_depth) too_complex(peek().at);

  Expr left = operand();
  while (strength(peek()) >= weakest) {
    const Token& sign = take();
    Expr right = binary(strength(sign) + 1);
    left = make_expr(Expr::Binary, sign.at, sign.text, std::move(left), std::move(right));
  }
  return left;
}

Expr Cursor::operand() {
  const Position at = peek().at;
  if (accept("NOT")) return make_expr(Expr::Unary, at, "NOT", binary(not_strength));
  if (accept("-")) return make_expr(Expr::Unary, at, "-", binary(negation_strength));
  if (accept("+")) return binary(negation_strength);
  return primary();
}

Expr Cursor::primary() {
  const Position at = peek().at;
  if (sees(Kind::Name)) return variable();
  if (sees(Kind::Number) || sees(Kind::String)) {
    const Token& token = take();
    return {token.kind == Kind::Number ? Expr::Number : Expr::String, at, token.text, {}, token.suffix};
  }
  if (accept("(")) {
    Expr group = make_expr(Expr::Group, at, "", expression());
    expect(")");
    return group;
  }
  if (!at_expression()) fail("an expression");
  return builtin_call();
}

Expr Cursor::builtin_call() {
  const Token& word = take();
  Expr call{Expr::Builtin, word.at, word.text};
  const auto forms = functions_named(word.text);
  const auto takes_arguments = [](const BuiltinFunction& form) { return !form.parameters.empty(); };
  if (!std::any_of(forms.begin(), forms.end(), takes_arguments) || !accept("(")) return call;
  do {
    accept("#");
    add_argument(call, expression());
  } while (accept(","));
  expect(")");
  return call;
}

Expr Cursor::name() {
  if (!sees(Kind::Name)) fail("a name");
  const Token* token = &take();
  Expr result{Expr::Name, token->at, token->text};
  if (to_upper(token->text) == "FN" && token->suffix == 0 && sees(Kind::Name)) {  // FN a is FNa
    token = &take();
    result.text += token->text;
  }
  const bool is_fn =
      result.text.size() > 2 && is_letter(result.text[2]) && to_upper(result.text).starts_with("FN");
  result.suffix = token->suffix;
  result.implied = implied_[to_upper(result.text[is_fn ? 2 : 0]) - 'A'];
  return result;
}

Expr Cursor::variable() {
  Expr result = name();
  if (sees("(")) arguments(result);
  while (sees(".") && (sees(Kind::Name, 1) || sees(Kind::Keyword, 1))) {
    take();
    const Token& path = take();
    for (const auto field : split(path.text, '.')) {
      result = make_expr(Expr::Field, path.at, std::string(field), std::move(result));
    }
  }
  return result;
}

void Cursor::arguments(Expr& callee) {
  expect("(");
  callee.has_parentheses = true;
  if (accept(")")) return;
  do {
    if (!accept("BYVAL")) accept("SEG");
    add_argument(callee, expression());
  } while (accept(","));
  expect(")");
}

Expr Cursor::point(bool may_step) {
  Expr result{Expr::Point, peek().at};
  if (may_step && accept("STEP")) result.text = "STEP";
  expect("(");
  add_argument(result, expression());
  expect(",");
  add_argument(result, expression());
  expect(")");
  return result;
}

Expr Cursor::bound() {
  Expr first = expression();
  if (!accept("TO")) return first;
  const Position at = first.at;
  return make_expr(Expr::Range, at, "", std::move(first), expression());
}

}  // namespace retrace::porter
