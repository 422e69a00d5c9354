// The statements that no pattern describes.
#include <fmt/ranges.h>

#include <utility>

#include "read/save/lister.hpp"

namespace retrace::text::save {
namespace {

/// Arguments that are left out leave their commas, but not at the end.
std::string with_arguments(std::string_view keyword, const std::vector<std::string>& arguments) {
  std::string text = fmt::format("{} {}", keyword, fmt::join(arguments, ", "));
  return text.erase(text.find_last_not_of(", ") + 1);
}

std::string word_at(unsigned index, std::initializer_list<const char*> words, const Cursor& code) {
  code.require(index < words.size(), "an option is unknown");
  return words.begin()[index];
}

std::string open_mode(unsigned bits, const Cursor& code) {
  switch (bits & 0xFF) {
    case 0x01: return "INPUT";
    case 0x02: return "OUTPUT";
    case 0x04: return "RANDOM";
    case 0x08: return "APPEND";
    case 0x20: return "BINARY";
    default: code.fail("an option is unknown");
  }
}

}  // namespace

void Lister::print(const std::string& text) {
  if (!line_.is_in("LPRINT") && !line_.is_in("WRITE")) line_.begin("PRINT");
  if (!text.empty()) line_.append(" " + text);
}

bool Lister::list_print(Opcode code) {
  switch (code) {
    case Opcode::lprint: line_.begin("LPRINT"); break;
    case Opcode::write: line_.begin("WRITE"); break;
    case Opcode::print_channel:
    case Opcode::print_item_comma: print(line_.pop() + ','); break;
    case Opcode::print_item_semicolon: print(line_.pop() + ';'); break;
    case Opcode::print_last_item: print(line_.pop()); break;
    case Opcode::print_using: print("USING " + line_.pop() + ';'); break;
    case Opcode::print_spc: print("SPC(" + line_.pop() + ");"); break;
    case Opcode::print_tab: print("TAB(" + line_.pop() + ");"); break;
    case Opcode::print_comma: print(","); break;
    case Opcode::print_semicolon:
      if (previous_ != Opcode::print_spc && previous_ != Opcode::print_tab &&
          previous_ != Opcode::print_semicolon)
        print(";");
      break;
    case Opcode::print_end: print(""); break;
    default: return false;
  }
  return true;
}

void Lister::take_prompt(unsigned flags) {
  enum Flag : unsigned { no_question_mark = 1, stays_on_line = 2, has_prompt = 4 };
  if ((flags & stays_on_line) != 0) prompt_ += "; ";
  if ((flags & has_prompt) != 0) prompt_ += line_.pop() + ((flags & no_question_mark) != 0 ? ", " : "; ");
}

bool Lister::list_input(Opcode code) {
  switch (code) {
    case Opcode::input_channel: prompt_ = line_.pop() + ", "; break;
    case Opcode::input_prompt: take_prompt(code_.block().byte()); break;
    case Opcode::input_item: line_.item("INPUT", std::exchange(prompt_, "") + line_.pop()); break;
    case Opcode::input_end: code_.require(line_.is_in("INPUT"), "an argument is missing"); break;
    case Opcode::line_input: {
      const std::string variable = line_.pop();
      take_prompt(code_.word());
      line_.statement("LINE INPUT " + std::exchange(prompt_, "") + variable);
      break;
    }
    default: return false;
  }
  return true;
}

bool Lister::list_graphics(Opcode code) {
  switch (code) {
    case Opcode::circle_start: arc_[0] = line_.pop(); break;
    case Opcode::circle_end: arc_[1] = line_.pop(); break;
    case Opcode::circle_aspect: arc_[2] = line_.pop(); break;
    case Opcode::circle:
    case Opcode::coloured_circle: {
      auto arguments = line_.pop(code == Opcode::circle ? 2 : 3);
      arguments.resize(3);
      for (const std::string& part : std::exchange(arc_, {}))
        arguments.push_back(part == omitted ? "" : part);
      line_.statement(with_arguments("CIRCLE", arguments));
      break;
    }
    case Opcode::draw_line:
    case Opcode::coloured_line:
    case Opcode::styled_line:
    case Opcode::coloured_styled_line: {
      const std::string style = code >= Opcode::styled_line ? line_.pop() : "";
      const std::string colour =
          code == Opcode::coloured_line || code == Opcode::coloured_styled_line ? line_.pop() : "";
      std::string ends = '-' + line_.pop();
      if (line_.has_arguments()) ends.insert(0, line_.pop());
      line_.statement(
          with_arguments("LINE", {ends, colour, word_at(code_.word(), {"", "B", "BF"}, code_), style}));
      break;
    }
    case Opcode::put_image: {
      auto arguments = line_.pop(2);
      if (const unsigned verb = code_.word(); verb != Names::none)
        arguments.push_back(word_at(verb, {"OR", "AND", "PRESET", "PSET", "XOR"}, code_));
      line_.statement(with_arguments("PUT", arguments));
      break;
    }
    default: return false;
  }
  return true;
}

bool Lister::list_file(Opcode code) {
  switch (code) {
    case Opcode::open:
    case Opcode::open_with_length: {
      const auto arguments = line_.pop(code == Opcode::open ? 2 : 3);
      const unsigned bits = code_.word();
      line_.statement(fmt::format(
          "OPEN {} FOR {}{}{} AS {}{}", arguments[0], open_mode(bits, code_),
          word_at(bits >> 8 & 15, {"", " ACCESS READ", " ACCESS WRITE", " ACCESS READ WRITE"}, code_),
          word_at(bits >> 12, {"", " LOCK READ WRITE", " LOCK WRITE", " LOCK READ", " SHARED"}, code_),
          arguments[1], code == Opcode::open ? "" : " LEN = " + arguments[2]));
      break;
    }
    case Opcode::close: line_.statement(with_arguments("CLOSE", line_.pop(code_.word()))); break;
    case Opcode::lock:
    case Opcode::unlock: {
      enum Flag : unsigned { has_range = 2, from_start = 0x4000, one_record = 0x8000 };
      const unsigned flags = code_.word();
      std::string range = (flags & has_range) != 0 ? line_.pop() : "";
      if (!range.empty() && (flags & one_record) == 0) {
        const std::string first = line_.pop();
        range = ((flags & from_start) != 0 ? "TO " : first + " TO ") + range;
      }
      line_.statement(with_arguments(code == Opcode::lock ? "LOCK" : "UNLOCK", {line_.pop(), range}));
      break;
    }
    default: return false;
  }
  return true;
}

/// Lists a statement in which a placeholder comes before each argument that is present.
void Lister::with_gaps(std::string_view keyword) {
  auto arguments = line_.pop(code_.word());
  std::erase(arguments, "");
  for (std::string& argument : arguments) {
    if (argument == omitted) argument.clear();
  }
  line_.statement(with_arguments(keyword, arguments));
}

bool Lister::list_other(Opcode code) {
  switch (code) {
    case Opcode::clear: with_gaps("CLEAR"); break;
    case Opcode::color: with_gaps("COLOR"); break;
    case Opcode::locate: with_gaps("LOCATE"); break;
    case Opcode::screen: with_gaps("SCREEN"); break;
    case Opcode::erase: line_.statement(with_arguments("ERASE", line_.pop(code_.word()))); break;
    case Opcode::key_line:
      line_.statement("KEY " + word_at(code_.word(), {"OFF", "ON", "LIST"}, code_));
      break;
    case Opcode::else_branch:
    case Opcode::else_line:
      if (code == Opcode::else_branch) code_.word();
      line_.statement("ELSE");
      break;
    case Opcode::on_gosub:
    case Opcode::on_goto: {
      std::vector<std::string> labels;
      for (Cursor block = code_.block(); !block.rest().empty();) labels.push_back(names_.take(block));
      line_.statement(
          with_arguments("ON " + line_.pop() + (code == Opcode::on_goto ? " GOTO" : " GOSUB"), labels));
      break;
    }
    case Opcode::data: {
      Cursor block = code_.block();
      block.word();  // the next DATA
      block.require(block.rest().ends_with('\0'), "a DATA statement is garbled");
      line_.statement(fmt::format("DATA{}", block.bytes(block.rest().size() - 1)));
      break;
    }
    default: return false;
  }
  return true;
}

}  // namespace retrace::text::save
