#include "parse/cursor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <retrace/language/builtins.hpp>
#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>

namespace retrace::language {
namespace {

using Kind = Token::Kind;

constexpr int not_strength = 6;
constexpr int negation_strength = 12;

struct Infix {
  Operator op = Operator::none;
  int strength = 0;  // how tightly it binds
};

Infix infix(const Token& token) {
  using enum Operator;
  static constexpr Infix all[] = {
      {implies, 1},  {equivalent, 2}, {bit_xor, 3},       {bit_or, 4},    {bit_and, 5},  {equal, 7},
      {unequal, 7},  {less, 7},       {greater, 7},       {at_most, 7},   {at_least, 7}, {add, 8},
      {subtract, 8}, {modulo, 9},     {divide_whole, 10}, {multiply, 11}, {divide, 11},  {power, 13}};
  static const auto by_sign = [] {
    std::unordered_map<std::string_view, Infix> index;
    for (const Infix each : all) index[spelling(each.op)] = each;
    return index;
  }();
  if (token.kind != Kind::Symbol && token.kind != Kind::Keyword) return {};
  const auto found = by_sign.find(token.text);
  return found == by_sign.end() ? Infix{} : found->second;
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
  if (child.height == limits::expression_depth) too_complex(child.at);
  parent.height = std::max<std::uint8_t>(parent.height, child.height + 1);
  parent.args.push_back(std::move(child));
}

Expr make_field(Expr record, Position at, std::string_view name) {
  Expr field = make_expr(Expr::Field, at, Operator::none, std::move(record));
  field.text = name;
  return field;
}

const Token& Cursor::take() {
  const Token& token = peek();
  if (token.kind != Kind::EndOfFile) ++next_;
  return token;
}

bool Cursor::sees(std::string_view word, std::size_t ahead) const {
  const Token& token = peek(ahead);
  if (token.kind == Kind::Name) {
    return token.suffix == 0 && token.text.size() == word.size() && to_upper(token.text) == word &&
           !is_keyword(word);
  }
  return (token.kind == Kind::Keyword || token.kind == Kind::Symbol) && token.text == word;
}

bool Cursor::follows(std::string_view word) const {
  const Token& token = tokens_[std::max<std::size_t>(next_, 1) - 1];
  return (token.kind == Kind::Keyword || token.kind == Kind::Symbol) && token.text == word;
}

bool Cursor::accept(std::string_view word) {
  if (!sees(word)) return false;
  take();
  return true;
}

Operator Cursor::accept_relation() {
  return is_relation(infix(peek()).op) ? infix(take()).op : Operator::none;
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
  for (Infix sign = infix(peek()); sign.strength >= weakest; sign = infix(peek())) {
    const Position at = take().at;
    Expr right = binary(sign.strength + 1);
    left = make_expr(Expr::Binary, at, sign.op, std::move(left), std::move(right));
  }
  return left;
}

Expr Cursor::operand() {
  const Position at = peek().at;
  if (accept("NOT")) return make_expr(Expr::Unary, at, Operator::bit_not, binary(not_strength));
  if (accept("-")) return make_expr(Expr::Unary, at, Operator::negate, binary(negation_strength));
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
    Expr group = make_expr(Expr::Group, at, Operator::none, expression());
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
  const auto takes_arguments = [](const Builtin& form) { return form.count > 0; };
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
      result = make_field(std::move(result), path.at, field);
    }
  }
  return result;
}

Expr::Prefix Cursor::prefix() {
  return accept("BYVAL") ? Expr::Prefix::byval : accept("SEG") ? Expr::Prefix::seg : Expr::Prefix::none;
}

Expr Cursor::argument() {
  const Expr::Prefix word = prefix();
  Expr result = expression();
  result.prefix = word;
  return result;
}

void Cursor::arguments(Expr& callee) {
  expect("(");
  callee.has_parentheses = true;
  if (accept(")")) return;
  do {
    add_argument(callee, argument());
  } while (accept(","));
  expect(")");
}

Expr Cursor::point(bool may_step) {
  Expr result{Expr::Point, peek().at};
  if (may_step && accept("STEP")) result.word = Word::step;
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
  return make_expr(Expr::Range, at, Operator::none, std::move(first), expression());
}

}  // namespace retrace::language
