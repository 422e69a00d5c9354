#include <algorithm>
#include <retrace/basic/input.hpp>
#include <retrace/basic/string_functions.hpp>
#include <span>
#include <variant>
#include <vector>

#include "console/console.hpp"
#include "console/costs.hpp"
#include "console/keys.hpp"
#include "console/line_editor.hpp"
#include "core/state.hpp"
#include "print/destination.hpp"
#include "values/number_text.hpp"
#include "values/random.hpp"

namespace qb {

using namespace detail;

namespace {

void print_line(std::string_view text) {
  console().write(text);
  console().end_line();
}

std::string ask(const Prompt& prompt) {
  console().write(view_of(prompt.text));
  if (prompt.question_mark) console().write("? ");
  std::string line = edit_line();
  if (!prompt.stay_on_line) console().end_line();
  console().finish();
  return line;
}

struct Item {
  std::string_view text;
  bool quoted;
};

/// Takes an item off the front of the line, up to the comma behind it.
Item take_item(std::string_view& line) {
  const auto skip_spaces = [&] { line.remove_prefix(std::min(line.find_first_not_of(' '), line.size())); };
  skip_spaces();
  const bool quoted = line.starts_with('"');
  if (quoted) line.remove_prefix(1);
  const std::string_view text = line.substr(0, line.find(quoted ? '"' : ','));
  line.remove_prefix(std::min(text.size() + (quoted ? 1 : 0), line.size()));
  skip_spaces();
  return {quoted ? text : text.substr(0, text.find_last_not_of(' ') + 1), quoted};
}

/// Raises "Overflow", or "Syntax error" if the item is no number.
Number number_for(const VariableRef& variable, const Item& item) {
  if (item.quoted) raise(error::syntax_error);
  const Number number = parse_item(text_of(item.text));
  switch (variable.type()) {
    case Type::Integer: return number.to_integer();
    case Type::Long: return number.to_long();
    case Type::Single: return number.to_single();
    default: return number.to_double();
  }
}

/// Changes no variable unless the whole line is good.
void assign_items(std::string_view line, std::span<const VariableRef> variables) {
  std::vector<std::variant<Number, Text>> values;
  for (const VariableRef& variable : variables) {
    if (!values.empty()) {
      if (!line.starts_with(',')) raise(error::syntax_error);
      line.remove_prefix(1);
    }
    const Item item = take_item(line);
    if (variable.is_number()) {
      values.emplace_back(number_for(variable, item));
    } else {
      values.emplace_back(text_of(item.text));
    }
  }
  if (!line.empty()) raise(error::syntax_error);
  auto value = values.begin();
  for (const VariableRef& variable : variables)
    std::visit([&](auto item) { variable.assign(item); }, *value++);
}

void line_input(const Prompt& prompt, const VariableRef& line) {
  retrace::statement(text_cost::print);
  if (!line.is_text()) raise(error::type_mismatch);
  line.assign(text_of(ask(prompt)));
}

int checked_count(Number count) {
  destination() = {};
  retrace::charge(text_cost::item);
  const int value = count.to_integer();
  require(value >= 0);
  return value;
}

}  // namespace

void detail::input(const Prompt& prompt, const VariableRef* variables, std::size_t count) {
  retrace::statement(text_cost::print);
  for (;;) {
    const std::string line = ask(prompt);
    try {
      return assign_items(line, {variables, count});
    } catch (const Error& failure) {
      if (failure.number() == error::out_of_string_space) throw;
      console().end_line();
      if (failure.number() != error::syntax_error) print_line(failure.what());
      print_line("Redo from start");
    }
  }
}

void LINE_INPUT(VariableRef line) { line_input({{}, false}, line); }
void LINE_INPUT(Text prompt, VariableRef line) { line_input({prompt, false}, line); }
void LINE_INPUT(Semicolon, VariableRef line) { line_input({{}, false, true}, line); }
void LINE_INPUT(Semicolon, Text prompt, VariableRef line) { line_input({prompt, false, true}, line); }

void LINE_INPUT_FILE(Number file, VariableRef line) {
  retrace::statement(text_cost::item);
  line.assign(text_of(channels().at(file.to_integer()).input().read_line()));
}

FileInput INPUT_FILE(Number file) {
  retrace::statement(text_cost::item);
  return {file.to_integer()};
}

FileInput FileInput::operator>>(VariableRef variable) const {
  TextInput& input = channels().at(file).input();
  if (variable.is_number()) {
    variable.assign(VAL(text_of(input.read_number_item())));
  } else {
    variable.assign(text_of(input.read_text_item()));
  }
  return *this;
}

String INPUT_CHARS(Number count) {
  std::string keys(checked_count(count), '\0');
  for (char& key : keys) key = static_cast<char>(wait_for_key().character);
  return text_of(keys);
}

String INPUT_CHARS(Number count, Number file) {
  const int size = checked_count(count);
  return text_of(channels().at(file.to_integer()).read_characters(size));
}

void RANDOMIZE_PROMPT() {
  console().write("Random-number seed (-32768 to 32767)");
  Integer seed;
  INPUT(seed);
  reseed(seed.value());
}

}  // namespace qb
