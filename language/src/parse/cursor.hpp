// The parser's place in the tokens, and the parsing of expressions.
#pragma once

#include <array>
#include <vector>

#include <retrace/language/program.hpp>
#include "read/lexer.hpp"

namespace retrace::language {

class Cursor {
 public:
  explicit Cursor(std::vector<Token> tokens) : tokens_(std::move(tokens)) { implied_.fill(Type::Single); }

  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  const Token& take();
  std::size_t place() const { return next_; }
  void go_to(std::size_t place) { next_ = place; }

  bool sees(Token::Kind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
  /// A keyword or a symbol; or a plain name, for words such as BF that QBasic does not reserve.
  bool sees(std::string_view word, std::size_t ahead = 0) const;
  /// Whether the token before is this keyword or symbol.
  bool follows(std::string_view word) const;
  bool accept(std::string_view word);
  /// The relation that comes next, if one does.
  Operator accept_relation();
  void expect(std::string_view word);
  bool at_line_end() const;
  bool at_statement_end() const;
  bool at_expression() const;

  /// Throws "expected `what`" at the next token.
  [[noreturn]] void fail(std::string_view what) const;

  void set_implied_type(char letter, Type::Kind kind) { implied_[letter - 'A'] = kind; }

  Expr expression();
  Expr name();      // with no subscripts
  Expr variable();  // with subscripts and fields
  Expr point(bool may_step);
  Expr bound();  // x, or x TO y
  Expr::Prefix prefix();
  Expr argument();  // perhaps after BYVAL or SEG
  /// A list in parentheses, possibly empty, as the arguments of `callee`.
  void arguments(Expr& callee);

 private:
  Expr binary(int weakest);
  Expr operand();
  Expr primary();
  Expr builtin_call();

  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  std::array<Type::Kind, 26> implied_{};
  int nesting_ = 0;
};

/// Adds the child to the parent's arguments. Throws if the expression then nests too deeply.
void add_argument(Expr& parent, Expr child);

template <class... Parts>
Expr make_expr(Expr::Form form, Position at, Operator op, Parts... parts) {
  Expr result{.form = form, .at = at, .op = op};
  result.args.reserve(sizeof...(parts));
  (add_argument(result, std::move(parts)), ...);
  return result;
}

Expr make_field(Expr record, Position at, std::string_view name);

}  // namespace retrace::language
