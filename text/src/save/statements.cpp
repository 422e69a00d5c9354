// The statements that no pattern describes.
#include <fmt/ranges.h>

#include <utility>

#include "save/lister.hpp"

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

bool Lister::list_print(Code code) {
  switch (code) {
    case Code::lprint: line_.begin("LPRINT"); break;
    case Code::write: line_.begin("WRITE"); break;
    case Code::print_channel:
    case Code::print_item_comma: print(line_.pop() + ','); break;
    case Code::print_item_semicolon: print(line_.pop() + ';'); break;
    case Code::print_last_item: print(line_.pop()); break;
    case Code::print_using: print("USING " + line_.pop() + ';'); break;
    case Code::print_spc: print("SPC(" + line_.pop() + ");"); break;
    case Code::print_tab: print("TAB(" + line_.pop() + ");"); break;
    case Code::print_comma: print(","); break;
    case Code::print_semicolon:
      if (previous_ != Code::print_spc && previous_ != Code::print_tab && previous_ != Code::print_semicolon)
        print(";");
      break;
    case Code::print_end: print(""); break;
    default: return false;
  }
  return true;
}

void Lister::take_prompt(unsigned flags) {
  enum Flag : unsigned { no_question_mark = 1, stays_on_line = 2, has_prompt = 4 };
  if ((flags & stays_on_line) != 0) prompt_ += "; ";
  if ((flags & has_prompt) != 0) prompt_ += line_.pop() + ((flags & no_question_mark) != 0 ? ", " : "; ");
}

bool Lister::list_input(Code code) {
  switch (code) {
    case Code::input_channel: prompt_ = line_.pop() + ", "; break;
    case Code::input_prompt: take_prompt(code_.block().byte()); break;
    case Code::input_item: line_.item("INPUT", std::exchange(prompt_, "") + line_.pop()); break;
    case Code::input_end: code_.require(line_.is_in("INPUT"), "an argument is missing"); break;
    case Code::line_input: {
      const std::string variable = line_.pop();
      take_prompt(code_.word());
      line_.statement("LINE INPUT " + std::exchange(prompt_, "") + variable);
      break;
    }
    default: return false;
  }
  return true;
}

bool Lister::list_graphics(Code code) {
  switch (code) {
    case Code::circle_start: arc_[0] = line_.pop(); break;
    case Code::circle_end: arc_[1] = line_.pop(); break;
    case Code::circle_aspect: arc_[2] = line_.pop(); break;
    case Code::circle:
    case Code::coloured_circle: {
      auto arguments = line_.pop(code == Code::circle ? 2 : 3);
      arguments.resize(3);
      for (const std::string& part : std::exchange(arc_, {}))
        arguments.push_back(part == omitted ? "" : part);
      line_.statement(with_arguments("CIRCLE", arguments));
      break;
    }
    case Code::draw_line:
    case Code::coloured_line:
    case Code::styled_line:
    case Code::coloured_styled_line: {
      const std::string style = code >= Code::styled_line ? line_.pop() : "";
      const std::string colour =
          code == Code::coloured_line || code == Code::coloured_styled_line ? line_.pop() : "";
      std::string ends = '-' + line_.pop();
      if (line_.has_arguments()) ends.insert(0, line_.pop());
      line_.statement(
          with_arguments("LINE", {ends, colour, word_at(code_.word(), {"", "B", "BF"}, code_), style}));
      break;
    }
    case Code::put_image: {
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

bool Lister::list_file(Code code) {
  switch (code) {
    case Code::open:
    case Code::open_with_length: {
      const auto arguments = line_.pop(code == Code::open ? 2 : 3);
      const unsigned bits = code_.word();
      line_.statement(fmt::format(
          "OPEN {} FOR {}{}{} AS {}{}", arguments[0], open_mode(bits, code_),
          word_at(bits >> 8 & 15, {"", " ACCESS READ", " ACCESS WRITE", " ACCESS READ WRITE"}, code_),
          word_at(bits >> 12, {"", " LOCK READ WRITE", " LOCK WRITE", " LOCK READ", " SHARED"}, code_),
          arguments[1], code == Code::open ? "" : " LEN = " + arguments[2]));
      break;
    }
    case Code::close: line_.statement(with_arguments("CLOSE", line_.pop(code_.word()))); break;
    case Code::lock:
    case Code::unlock: {
      enum Flag : unsigned { has_range = 2, from_start = 0x4000, one_record = 0x8000 };
      const unsigned flags = code_.word();
      std::string range = (flags & has_range) != 0 ? line_.pop() : "";
      if (!range.empty() && (flags & one_record) == 0) {
        const std::string first = line_.pop();
        range = ((flags & from_start) != 0 ? "TO " : first + " TO ") + range;
      }
      line_.statement(with_arguments(code == Code::lock ? "LOCK" : "UNLOCK", {line_.pop(), range}));
      break;
    }
    default: return false;
  }
  return true;
}

/// Here a placeholder stands before each argument that is there.
void Lister::with_gaps(std::string_view keyword) {
  auto arguments = line_.pop(code_.word());
  std::erase(arguments, "");
  for (std::string& argument : arguments) {
    if (argument == omitted) argument.clear();
  }
  line_.statement(with_arguments(keyword, arguments));
}

bool Lister::list_other(Code code) {
  switch (code) {
    case Code::clear: with_gaps("CLEAR"); break;
    case Code::color: with_gaps("COLOR"); break;
    case Code::locate: with_gaps("LOCATE"); break;
    case Code::screen: with_gaps("SCREEN"); break;
    case Code::erase: line_.statement(with_arguments("ERASE", line_.pop(code_.word()))); break;
    case Code::key_line: line_.statement("KEY " + word_at(code_.word(), {"OFF", "ON", "LIST"}, code_)); break;
    case Code::else_branch:
    case Code::else_line:
      if (code == Code::else_branch) code_.word();
      line_.statement("ELSE");
      break;
    case Code::on_gosub:
    case Code::on_goto: {
      std::vector<std::string> labels;
      for (Cursor block = code_.block(); !block.rest().empty();) labels.push_back(names_.take(block));
      line_.statement(
          with_arguments("ON " + line_.pop() + (code == Code::on_goto ? " GOTO" : " GOSUB"), labels));
      break;
    }
    case Code::data: {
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
