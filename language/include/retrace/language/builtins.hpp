// The table of builtins.def, as data.
//
// A pattern is words and arguments between blanks. [ ] is optional, { } repeats, and A|B is a choice of words
// that is passed as an argument. An argument is one character, as in `Argument`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_set>

namespace retrace::language {

enum class Argument : char {
  none = 0,
  number = 'n',
  integer = 'i',  // a number that must fit an INTEGER before the next argument is worked out
  operand = 'o',  // a number whose type decides the result's
  file = 'f',     // a number, with or without #
  string = 's',
  number_or_string = 'x',
  variable = 'v',
  plain_variable = 'u',  // a variable that is not a record
  twin_variable = 'y',   // a variable of the same type as the first argument
  string_variable = 't',
  field_variable = 'd',  // a string of no fixed length
  record = 'r',
  measured = 'l',          // a variable that is only read
  addressed = '@',         // a variable whose address is taken
  addressed_string = '$',  // a string whose address is taken
  image = 'a',             // a numeric array, or an element of one
  array = 'w',             // of any type, by its bare name
  point = 'p',
  fixed_point = 'q',  // a point without STEP
  open_mode = 'm',    // FOR, ACCESS and LOCK
  choice = '|',
  omitted = '_',
};

/// What an item of a pattern stands for; `none` for a word or a bracket.
constexpr Argument argument_of(std::string_view item) {
  if (item.size() > 1) return item.find('|') != item.npos ? Argument::choice : Argument::none;
  const bool is_argument =
      (item[0] >= 'a' && item[0] <= 'z') || std::string_view("@$_").find(item[0]) != item.npos;
  return is_argument ? static_cast<Argument>(item[0]) : Argument::none;
}

/// Whether the argument is a variable itself, and not its value.
constexpr bool is_place(Argument argument) {
  return std::string_view("vuytdrl@$aw").find(static_cast<char>(argument)) != std::string_view::npos;
}

/// Takes the next item off the front of a pattern.
constexpr std::string_view take_item(std::string_view& pattern) {
  const std::string_view item = pattern.substr(0, pattern.find(' '));
  pattern.remove_prefix(item.size() + (item.size() < pattern.size() ? 1 : 0));
  return item;
}

struct Parameter {
  Argument argument = Argument::none;
  bool optional = false;
};

struct Builtin {
  enum class Id : std::uint8_t {
#define RETRACE_STATEMENT(id, ...) id,
#define RETRACE_FUNCTION(id, ...) id,
#include <retrace/language/builtins.def>
  };

  /// The first five name a type. `same` means the argument's type. `real` means DOUBLE for a LONG or DOUBLE
  /// argument, and otherwise SINGLE.
  enum class Result : std::uint8_t { Integer, Long, Single, Double, String, same, real, none };

  enum class Trait : std::uint8_t {
    plain,
    for_each_argument,  // READ a, b is READ a, then READ b
    assigns,            // its first argument is worked out last, as the left side of an assignment is
    ends,               // never returns; an exit code is dropped, as QBasic drops it
    // The porter keeps QBasic's order of evaluation around the functions that have one of these.
    random,           // moves the random numbers on
    reads_machine,    // depends on more than its arguments
    changes_machine,  // also has a side effect
  };

  constexpr Builtin(Id row, std::string_view words, Result type, Trait kind)
      : id(row), pattern(words), result(type), trait(kind) {
    for (int depth = 0; !words.empty() && !words.starts_with('{') && trait != Trait::ends;) {
      const std::string_view item = take_item(words);
      depth += item == "[" ? 1 : item == "]" ? -1 : 0;
      if (argument_of(item) != Argument::none) parameters[count++] = {argument_of(item), depth > 0};
    }
  }

  constexpr std::string_view keyword() const { return pattern.substr(0, pattern.find(' ')); }
  constexpr bool is_function() const { return result != Result::none; }
  /// The index of the argument that is evaluated nth, counting from 0.
  constexpr std::size_t evaluation_index(std::size_t turn, std::size_t arguments) const {
    return trait == Trait::assigns ? (turn + 1) % arguments : turn;
  }

  Id id;
  std::string_view pattern;
  Result result;
  Trait trait;
  std::array<Parameter, 6> parameters{};  // those of the API's function
  std::size_t count = 0;
};

inline constexpr Builtin builtins[] = {
#define RETRACE_STATEMENT(id, function, pattern, trait) \
  {Builtin::Id::id, pattern, Builtin::Result::none, Builtin::Trait::trait},
#define RETRACE_FUNCTION(id, function, pattern, result, trait) \
  {Builtin::Id::id, pattern, Builtin::Result::result, Builtin::Trait::trait},
#include <retrace/language/builtins.def>
};

constexpr std::string_view refusal_keyword = builtins[static_cast<int>(Builtin::Id::refusal)].keyword();

/// The rows that start with a keyword, in the order in which to try them.
std::span<const Builtin> statements_named(std::string_view keyword);
std::span<const Builtin> functions_named(std::string_view keyword);

/// Whether a word in capitals, with its $ if it has one, is reserved in QBasic.
bool is_keyword(std::string_view word);
const std::unordered_set<std::string_view>& keywords();

}  // namespace retrace::language
