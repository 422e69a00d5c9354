#include "parse/pattern.hpp"

#include <algorithm>
#include <retrace/language/words.hpp>
#include <utility>

namespace retrace::language {
namespace {

/// An opening bracket has just been taken off the pattern. This takes the rest of the group, with its closing
/// bracket.
std::string_view take_group(std::string_view& pattern) {
  const std::string_view start = pattern;
  for (int depth = 1;;) {
    const std::string_view item = take_item(pattern);
    if (item == "[" || item == "{") ++depth;
    if ((item == "]" || item == "}") && --depth == 0) return start.substr(0, item.data() - start.data() - 1);
  }
}

/// Takes the first of these Words whose whole spelling comes next.
std::optional<Expr> accept_word(Cursor& in, std::initializer_list<Word> words) {
  const Position at = in.peek().at;
  const auto start = in.place();
  for (const Word word : words) {
    if (std::ranges::all_of(split(spelling(word), ' '), [&](auto part) { return in.accept(part); }))
      return make_word(at, word);
    in.go_to(start);
  }
  return std::nullopt;
}

Expr parse_open_mode(Cursor& in) {
  using enum Word;
  Expr mode{Expr::Mode, in.peek().at};
  const auto given = accept_word(in, {for_input, for_output, for_append, for_random, for_binary});
  if (!given && in.accept("FOR")) in.fail("INPUT, OUTPUT, APPEND, RANDOM or BINARY");
  mode.args.push_back(given.value_or(make_word(mode.at, for_random)));
  if (auto access = accept_word(in, {access_read_write, access_read, access_write}))
    mode.args.push_back(*access);
  if (auto lock = accept_word(in, {shared, lock_read_write, lock_read, lock_write}))
    mode.args.push_back(*lock);
  if (in.accept("ACCESS") || in.accept("LOCK")) in.fail("READ or WRITE");
  return mode;
}

bool sees_choice(const Cursor& in, std::string_view item) {
  return std::ranges::any_of(split(item, '|'), [&](std::string_view word) { return in.sees(word); });
}

Expr parse_choice(Cursor& in, std::string_view item) {
  using enum Word;
  if (sees_choice(in, item)) {
    if (auto word = accept_word(in, {box, filled_box, pset, preset, bit_and, bit_or, bit_xor, on, off, stop}))
      return *word;
  }
  const auto words = split(item, '|');
  in.fail(join({words.begin(), words.end()}, " or "));
}

Expr parse_argument(Cursor& in, std::string_view item) {
  const Argument argument = argument_of(item);
  switch (argument) {
    case Argument::omitted: return {Expr::Omitted, in.peek().at};
    case Argument::choice: return parse_choice(in, item);
    case Argument::open_mode: return parse_open_mode(in);
    case Argument::point: return in.point(true);
    case Argument::fixed_point: return in.point(false);
    case Argument::file: in.accept("#"); return in.expression();
    default: return is_place(argument) ? in.variable() : in.expression();
  }
}

/// Whether what comes next can begin the pattern.
bool starts(const Cursor& in, std::string_view pattern) {
  const std::string_view item = take_item(pattern);
  if (item == "[") return starts(in, take_group(pattern)) || starts(in, pattern);
  switch (argument_of(item)) {
    case Argument::none: return in.sees(item);
    case Argument::omitted: return starts(in, pattern);
    case Argument::choice: return sees_choice(in, item);
    case Argument::point: return in.sees("(") || in.sees("STEP");
    case Argument::fixed_point: return in.sees("(");
    case Argument::file: return in.sees("#") || in.at_expression();
    default: return in.at_expression();
  }
}

}  // namespace

void match(Cursor& in, std::string_view pattern, std::vector<Expr>& args) {
  while (!pattern.empty()) {
    const std::string_view item = take_item(pattern);
    if (item == "{") {
      for (const std::string_view group = take_group(pattern); starts(in, group);) match(in, group, args);
    } else if (item == "[") {
      std::string_view group = take_group(pattern);
      if (starts(in, group)) match(in, std::exchange(group, {}), args);
      while (!group.empty()) {
        if (argument_of(take_item(group)) != Argument::none) args.push_back({Expr::Omitted, in.peek().at});
      }
    } else if (argument_of(item) == Argument::none) {
      in.expect(item);
    } else {
      args.push_back(parse_argument(in, item));
      args.back().wanted = argument_of(item);
    }
  }
}

// Several rows may match, and the checks then choose among them by type. If none matches, the error comes
// from the row that got furthest.
void parse_builtin(Cursor& in, Statement& statement) {
  const auto start = in.place();
  auto furthest = start, end = start;
  std::optional<SourceError> best;
  for (const Builtin& row : statements_named(in.peek().text)) {
    in.go_to(start + 1);
    std::string_view pattern = row.pattern;
    take_item(pattern);
    if (statement.builtin != nullptr && (pattern.empty() || !starts(in, pattern))) continue;
    try {
      std::vector<Expr> args;
      match(in, pattern, args);
      if (!in.at_statement_end()) in.fail("the end of the statement");
      if (statement.builtin != nullptr) {
        statement.also_fitting |= 1 << (&row - statement.builtin - 1);
        continue;
      }
      while (!args.empty() && args.back().form == Expr::Omitted) args.pop_back();
      statement.args = std::move(args);
      statement.builtin = &row;
      end = in.place();
    } catch (const SourceError& error) {
      if (!best || in.place() > furthest) best = error;
      furthest = std::max(furthest, in.place());
    }
  }
  in.go_to(statement.builtin != nullptr ? end : furthest);
  statement.kind = Statement::Builtin;
  if (statement.builtin != nullptr) return;
  if (!best) in.fail("a statement");
  throw SourceError(*best);
}

}  // namespace retrace::language
