// Lines, expressions and declarations. statements.cpp has the rest of Lister.
#include "read/save/lister.hpp"

#include <fmt/args.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "read/save/literals.hpp"
#include "read/save/signature.hpp"

namespace retrace::text::save {

Listing Lister::list() {
  constexpr unsigned code_bits = 10;
  for (;;) {
    const unsigned word = code_.word();
    const Opcode code{word % (1U << code_bits)};
    extra_ = word >> code_bits;
    if (code == Opcode::end) break;
    if (!starts_line(code)) {
      code_.require(listing_.stored_lines > 0, "code stands before the first line");
      if (const Operation* operation = find_operation(word)) {
        follow(*operation);
      } else if (!(list_layout(code) || list_literal(code) || list_variable(code) || list_declaration(code) ||
                   list_procedure(code) || list_print(code) || list_input(code) || list_graphics(code) ||
                   list_file(code) || list_other(code))) {
        code_.fail("an operation is unknown");
      }
    }
    previous_ = code;
  }
  end_line();
  code_.require(part_ == Part::main || !procedure_.empty(), "a procedure has no first line");
  return std::move(listing_);
}

void Lister::follow(const Operation& operation) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& each : line_.pop(std::ranges::count(operation.pattern, '{')))
    arguments.push_back(each);
  code_.bytes(std::size_t{2} * operation.unused_words);
  const bool names = operation.pattern.ends_with('@');
  std::string text =
      fmt::vformat(operation.pattern.substr(0, operation.pattern.size() - (names ? 1 : 0)), arguments);
  if (names) {
    const unsigned offset = code_.word();
    text += offset == Names::none ? "0" : names_.at(offset, code_);
  }

  if (operation.kind == Operation::value) return line_.push(std::move(text));
  if (operation.kind == Operation::item) {
    const std::size_t blank = text.find(' ');
    return line_.item(text.substr(0, blank), text.substr(blank + 1));
  }
  line_.statement(text.erase(text.find_last_not_of(", ") + 1));
}

bool Lister::starts_line(Opcode code) {
  if (code > Opcode::labelled_indented_line) return false;
  end_line();
  ++listing_.stored_lines;
  is_included_ = code == Opcode::included_line || code == Opcode::indented_included_line;
  if (is_included_) code_.word();  // how deep
  if (code >= Opcode::labelled_line) label();
  if (code == Opcode::line) line_.indent(extra_);
  if (code == Opcode::indented_line || code == Opcode::indented_included_line ||
      code == Opcode::labelled_indented_line)
    line_.indent(code_.word());
  return true;
}

void Lister::end_line() {
  code_.require(!shared_ && !as_ && prompt_.empty() && arc_ == decltype(arc_){}, "a statement is unfinished");
  std::string text = line_.finish();
  if (listing_.stored_lines == 0 || is_included_) return;
  const bool sets_defaults = text.starts_with("DEF")
                                 ? previous_ == Opcode::define_type && text.find(':') == text.npos
                                 : text == "REM$DYNAMIC";
  if (part_ != Part::main && listing_.lines.empty() && sets_defaults) {
    listing_.at_start = listing_.at_end;
  } else {
    listing_.lines.push_back(std::move(text));
  }
}

void Lister::label() {
  code_.word();  // the next label
  const std::string& name = names_.take(code_);
  line_.statement(name[0] <= '9' ? name : name + ':');
}

bool Lister::list_layout(Opcode code) {
  switch (code) {
    case Opcode::label: label(); break;
    case Opcode::spaced_label:
      label();
      line_.indent(code_.word());
      break;
    case Opcode::colon:
    case Opcode::spaced_colon:
      if (previous_ > Opcode::labelled_indented_line) line_.indent(0);
      line_.statement(":");
      if (code == Opcode::spaced_colon) line_.pad_to(std::max<std::size_t>(code_.word(), 1) - 1);
      break;
    case Opcode::unparsed: {
      Cursor block = code_.block();
      block.word();  // the next such line
      line_.append(block.rest());
      break;
    }
    case Opcode::comment: {
      Cursor block = code_.block();
      line_.pad_to(block.word());
      line_.append("'" + unpacked_remark(block));
      break;
    }
    case Opcode::rem: line_.statement("REM" + unpacked_remark(code_.block())); break;
    case Opcode::static_arrays:
    case Opcode::dynamic_arrays:
      listing_.at_end.dynamic = code == Opcode::dynamic_arrays;
      line_.append(listing_.at_end.dynamic ? "$DYNAMIC" : "$STATIC");
      line_.append(code_.block().rest());
      break;
    case Opcode::include: {
      const std::string_view rest = code_.block().rest();
      line_.append(fmt::format("$INCLUDE: '{}", rest.substr(0, rest.find('\0'))));
      break;
    }
    case Opcode::filler_of_4_words: code_.bytes(6); break;
    case Opcode::filler_of_3_words: code_.bytes(4); break;
    case Opcode::filler_of_2_words: code_.bytes(2); break;
    case Opcode::filler:
    case Opcode::nothing:
    case Opcode::breakpoint:
    case Opcode::after_stop: break;
    default: return false;
  }
  return true;
}

bool Lister::list_literal(Opcode code) {
  switch (code) {
    case Opcode::small_integer:
      code_.require(extra_ <= 10, "a number is garbled");
      line_.push(std::to_string(extra_));
      break;
    case Opcode::integer: line_.push(take_integer(code_, 10)); break;
    case Opcode::hex_integer: line_.push(take_integer(code_, 16)); break;
    case Opcode::octal_integer: line_.push(take_integer(code_, 8)); break;
    case Opcode::long_integer: line_.push(take_long(code_, 10)); break;
    case Opcode::hex_long: line_.push(take_long(code_, 16)); break;
    case Opcode::octal_long: line_.push(take_long(code_, 8)); break;
    case Opcode::single: line_.push(take_single(code_)); break;
    case Opcode::double_real: line_.push(take_double(code_)); break;
    case Opcode::string: {
      const std::string_view text = code_.block().rest();
      code_.require(text.find('"') == text.npos, "a string is garbled");
      line_.push(fmt::format("\"{}\"", text));
      break;
    }
    case Opcode::omitted: line_.push(omitted); break;
    case Opcode::placeholder:
    case Opcode::default_lower_bound: line_.push(""); break;
    case Opcode::convert: {
      constexpr std::array functions{"CINT", "CLNG", "CSNG", "CDBL"};
      code_.require(extra_ - 1 < functions.size(), "a type is unknown");
      line_.push(fmt::format("{}({})", functions[extra_ - 1], line_.pop()));
      break;
    }
    default: return false;
  }
  return true;
}

std::string Lister::take_name() {
  const std::string& name = names_.take(code_);
  return name + std::string(suffix_of(extra_, code_));
}

/// Reads an element of an array, or a call of a FUNCTION.
std::string Lister::take_element() {
  constexpr unsigned without_brackets = 0x8000;
  const unsigned count = code_.word();
  const std::string name = take_name();
  return count == without_brackets ? name : fmt::format("{}({})", name, fmt::join(line_.pop(count), ", "));
}

/// Reads an array's name with its bounds, two for each dimension.
std::string Lister::take_array() {
  const auto bounds = line_.pop(code_.word());
  code_.require(bounds.size() % 2 == 0, "a bound is missing");
  std::vector<std::string> dimensions;
  for (std::size_t i = 0; i < bounds.size(); i += 2)
    dimensions.push_back(bounds[i].empty() ? bounds[i + 1] : bounds[i] + " TO " + bounds[i + 1]);
  return fmt::format("{}({})", take_name(), fmt::join(dimensions, ", "));
}

void Lister::assign(const std::string& target) {
  const std::string text = target + " = " + line_.pop();
  line_.is_in("CONST") ? line_.item(text) : line_.statement(text);
}

bool Lister::list_variable(Opcode code) {
  switch (code) {
    case Opcode::variable: line_.push(take_name()); break;
    case Opcode::assign: assign(take_name()); break;
    case Opcode::element: {
      Cursor ahead = code_;
      ahead.bytes(4);
      line_.push(Opcode{ahead.word()} == Opcode::redim ? take_array() : take_element());
      break;
    }
    case Opcode::assign_element: assign(take_element()); break;
    case Opcode::field:
    case Opcode::assign_field: {
      std::string field = line_.pop() + '.';
      field += take_name();
      code == Opcode::field ? line_.push(std::move(field)) : assign(field);
      break;
    }
    default: return false;
  }
  return true;
}

void Lister::begin_declaration(std::string keyword) {
  if (std::exchange(shared_, false)) keyword += " SHARED";
  line_.begin(keyword);
}

void Lister::end_declaration() {
  if (const auto as = std::exchange(as_, std::nullopt)) {
    line_.append(" ");
    line_.pad_to(as->column);
    line_.append("AS " + as->type);
  }
}

bool Lister::list_declaration(Opcode code) {
  switch (code) {
    case Opcode::shared_attribute: shared_ = true; break;
    case Opcode::constants: line_.begin("CONST"); break;
    case Opcode::dim:
    case Opcode::shared:
    case Opcode::static_variables:
      code_.word();
      begin_declaration(code == Opcode::dim ? "DIM" : code == Opcode::shared ? "SHARED" : "STATIC");
      break;
    case Opcode::common:
      code_.word();
      begin_declaration("COMMON");
      if (const unsigned block = code_.word(); block != Names::none)
        line_.append(" /" + names_.at(block, code_) + "/");
      break;
    case Opcode::redim: {
      const std::string array = line_.pop();
      if (!line_.is_in_list()) begin_declaration("REDIM");
      line_.item(array);
      end_declaration();
      break;
    }
    case Opcode::declare_variable:
    case Opcode::declare_array:
      line_.item(code == Opcode::declare_array ? take_array() : take_name());
      end_declaration();
      break;
    case Opcode::declare_field: line_.statement(take_name()); break;
    case Opcode::as_record:
    case Opcode::as_built_in:
    case Opcode::as_fixed_string: {
      constexpr unsigned length_is_named = 0x8000;
      const unsigned type = code_.word();
      std::string text = code == Opcode::as_fixed_string ? "STRING * " : names_.type(type, code_);
      if (code == Opcode::as_fixed_string)
        text += (type & length_is_named) != 0 ? names_.take(code_) : std::to_string(code_.word());
      as_ = {text, code_.word()};
      if (previous_ == Opcode::declare_field) end_declaration();
      break;
    }
    case Opcode::define_type: {
      code_.word();  // the next such statement
      const auto letters_and_type = static_cast<std::uint32_t>(code_.number(4));
      code_.require((letters_and_type & 0x3F) - 1 < 5, "a type is unknown");
      line_.statement(listing_.at_end.define(letters_and_type));
      break;
    }
    default: return false;
  }
  return true;
}

bool Lister::list_procedure(Opcode code) {
  switch (code) {
    case Opcode::declare: line_.statement("DECLARE " + spell_signature(code_.block(), names_, true)); break;
    case Opcode::sub:
    case Opcode::function:
      procedure_ = code == Opcode::sub ? "SUB" : "FUNCTION";
      line_.statement(spell_signature(code_.block(), names_, false));
      if (part_ == Part::static_procedure) line_.append(" STATIC");
      break;
    case Opcode::def_fn: {
      Cursor block = code_.block();
      block.word();  // the next DEF FN
      line_.statement(spell_signature(block, names_, false));
      break;
    }
    case Opcode::def_fn_value:
      code_.block();
      line_.append(" = " + line_.pop());
      break;
    case Opcode::end_procedure:
      code_.require(!procedure_.empty(), "a procedure has no first line");
      line_.statement("END " + procedure_);
      break;
    case Opcode::exit_procedure:
      code_.word();
      line_.statement("EXIT " + (part_ == Part::main ? "DEF" : procedure_));
      break;
    case Opcode::call:
    case Opcode::calls:
    case Opcode::bare_call: {
      const std::string arguments = fmt::to_string(fmt::join(line_.pop(code_.word()), ", "));
      std::string text = names_.take(code_);
      if (!arguments.empty()) text += code == Opcode::bare_call ? " " + arguments : "(" + arguments + ")";
      line_.statement((code == Opcode::call ? "CALL " : code == Opcode::calls ? "CALLS " : "") + text);
      break;
    }
    default: return false;
  }
  return true;
}

}  // namespace retrace::text::save
