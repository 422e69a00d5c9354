#include "pattern.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "builtins.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

using Items = std::span<const std::string_view>;

Expr word(Position at, std::string_view cpp) { return {Expr::Word, at, std::string(cpp)}; }

bool is_argument(std::string_view item) { return item.size() == 1 && is_lower(item[0]); }
bool is_choice(std::string_view item) { return item.size() > 1 && item.find('=') != item.npos; }

/// The items between the bracket at the front and its partner.
Items enclosed(Items items) {
  std::size_t end = 1;
  for (int depth = 1;; ++end) {
    if (items[end] == "[" || items[end] == "{") ++depth;
    if ((items[end] == "]" || items[end] == "}") && --depth == 0) return items.subspan(1, end - 1);
  }
}

Expr argument(Cursor& in, char letter) {
  if (letter == 'f') in.accept("#");
  const bool is_variable = letter == 'v' || letter == 't' || letter == 'a' || letter == 'w';
  Expr result = letter == 'p' || letter == 'q' ? in.point(letter == 'p')
                : is_variable                  ? in.variable()
                                               : in.expression();
  result.wanted = letter;
  return result;
}

class Matcher {
 public:
  Matcher(Cursor& in, std::vector<Expr>& args) : in_(in), args_(args) {}

  void match(Items items) {
    while (!items.empty()) {
      std::size_t used = 1;
      if (items[0] == "[" || items[0] == "{") {
        const Items group = enclosed(items);
        used = group.size() + 2;
        if (items[0] == "[") optional(group);
        while (items[0] == "{" && starts(group)) match(group);
      } else {
        one(items[0]);
      }
      items = items.subspan(used);
    }
  }

 private:
  void optional(Items group) {
    if (starts(group)) return match(group);
    for (const auto item : group) {
      if (is_argument(item) || is_choice(item)) args_.push_back({Expr::Omitted, in_.peek().at});
    }
  }

  void one(std::string_view item) {
    if (is_argument(item)) return args_.push_back(argument(in_, item[0]));
    if (!is_choice(item)) return in_.expect(item);
    const auto cpp = chosen(item);
    if (!cpp) {
      std::vector<std::string> words;
      for (const auto choice : split(item, '|')) words.emplace_back(choice.substr(0, choice.find('=')));
      in_.fail(join(words, " or "));
    }
    args_.push_back(word(in_.take().at, *cpp));
  }

  std::optional<std::string_view> chosen(std::string_view item) const {
    for (const auto choice : split(item, '|')) {
      const auto equals = choice.find('=');
      if (in_.sees(choice.substr(0, equals))) return choice.substr(equals + 1);
    }
    return std::nullopt;
  }

  bool starts(Items group) const {
    const std::string_view item = group[0];
    if (item == "[") return starts(enclosed(group)) || starts(group.subspan(enclosed(group).size() + 2));
    if (is_choice(item)) return chosen(item).has_value();
    if (item == "p" || item == "q") return in_.sees("(") || (item == "p" && in_.sees("STEP"));
    if (is_argument(item)) return in_.at_expression() || (item == "f" && in_.sees("#"));
    return in_.sees(item);
  }

  Cursor& in_;
  std::vector<Expr>& args_;
};

void expect_end(const Cursor& in) {
  if (!in.at_statement_end()) in.fail("the end of the statement");
}

/// Tries each form of the statement. If none fits, the one that got furthest names the error.
void parse_by_table(Cursor& in, Statement& statement) {
  const auto start = in.place();
  std::optional<SourceError> best;
  std::size_t furthest = start;
  for (const BuiltinStatement& form : statements_named(in.peek().text)) {
    in.go_to(start);
    statement.args.clear();
    try {
      Matcher(in, statement.args).match(split(form.pattern, ' '));
      expect_end(in);
      statement.builtin = &form;
      return;
    } catch (const SourceError& error) {
      if (in.place() >= furthest) best = error;
      furthest = std::max(furthest, in.place());
    }
  }
  if (!best) in.fail("a statement");
  throw SourceError(*best);
}

void parse_print(Cursor& in, Statement& statement) {
  statement.kind = Statement::Print;
  statement.text = in.take().text;
  auto& args = statement.args;
  args.push_back(statement.text != "LPRINT" && in.sees("#") ? argument(in, 'f') : Expr{});
  if (args[0].form != Expr::Omitted && !in.at_statement_end()) in.expect(",");
  while (!in.at_statement_end()) {
    const Position at = in.peek().at;
    if (in.accept(",")) {
      args.push_back(word(at, "COMMA"));
    } else if (in.accept(";")) {
      args.push_back(word(at, "SEMI"));
    } else if (statement.text != "WRITE" && (in.sees("TAB") || in.sees("SPC") || in.sees("USING"))) {
      Expr control = word(at, in.take().text);
      if (control.text != "USING") in.expect("(");
      add_argument(control, argument(in, control.text == "USING" ? 's' : 'n'));
      if (control.text != "USING" || !in.accept(",")) in.expect(control.text == "USING" ? ";" : ")");
      args.push_back(std::move(control));
    } else {
      args.push_back(argument(in, 'x'));  // QBasic's editor supplies a missing semicolon
    }
  }
}

/// FOR, ACCESS and LOCK become one argument, such as FOR_INPUT | ACCESS_READ.
Expr parse_open_mode(Cursor& in) {
  Expr mode = word(in.peek().at, "FOR_RANDOM");
  if (in.accept("FOR")) {
    constexpr std::string_view modes[] = {"INPUT", "OUTPUT", "APPEND", "RANDOM", "BINARY"};
    if (std::none_of(std::begin(modes), std::end(modes), [&](auto name) { return in.sees(name); })) {
      in.fail("INPUT, OUTPUT, APPEND, RANDOM or BINARY");
    }
    mode.text = "FOR_" + in.take().text;
  }
  const auto rights = [&](std::string_view prefix) {
    if (!in.sees("READ") && !in.sees("WRITE")) in.fail("READ or WRITE");
    mode.text += prefix;
    if (in.accept("READ")) mode.text += "_READ";
    if (in.accept("WRITE")) mode.text += "_WRITE";
  };
  if (in.accept("ACCESS")) rights(" | ACCESS");
  if (in.accept("SHARED")) {
    mode.text += " | SHARED";
  } else if (in.accept("LOCK")) {
    rights(" | LOCKED");
  }
  return mode;
}

void parse_open(Cursor& in, Statement& statement) {
  statement.builtin = &statements_named(in.take().text)[0];
  statement.args.push_back(argument(in, 's'));
  Matcher rest(in, statement.args);
  if (in.sees(",")) return rest.match(split(", f , s [ , n ]", ' '));
  statement.args.push_back(parse_open_mode(in));
  rest.match(split("AS f [ LEN = n ]", ' '));
}

/// INPUT and LINE INPUT from the keyboard.
void parse_input(Cursor& in, Statement& statement) {
  const bool whole_line = in.accept("LINE");
  in.take();
  static constexpr BuiltinStatement forms[] = {{"", "INPUT", BuiltinStatement::Writes},
                                               {"", "LINE_INPUT", BuiltinStatement::Writes}};
  statement.builtin = &forms[whole_line];
  auto& args = statement.args;
  if (in.accept(";")) args.push_back(word(in.peek().at, "SEMI"));
  if (in.sees(Token::Kind::String)) {
    args.push_back({Expr::String, in.peek().at, in.peek().text});
    args.back().wanted = 's';
    in.take();
    if (!in.accept(",")) {
      in.expect(";");
    } else if (!whole_line) {
      args.push_back(word(in.peek().at, "COMMA"));
    }
  }
  Matcher(in, args).match(split(whole_line ? "t" : "v { , v }", ' '));
}

}  // namespace

void parse_builtin(Cursor& in, Statement& statement) {
  statement.kind = Statement::Builtin;
  const std::size_t input = in.sees("LINE") ? 1 : 0;
  if (in.sees("PRINT") || in.sees("LPRINT") || in.sees("WRITE")) return parse_print(in, statement);
  if (in.sees("OPEN")) {
    parse_open(in, statement);
  } else if (in.sees("INPUT", input) && !in.sees("#", input + 1)) {
    parse_input(in, statement);
  } else {
    parse_by_table(in, statement);
  }
  while (!statement.args.empty() && statement.args.back().form == Expr::Omitted) statement.args.pop_back();
}

}  // namespace retrace::porter
