#include "gallery/answers.hpp"

#include <algorithm>
#include <retrace/language/words.hpp>
#include <utility>

namespace retrace::lab {
namespace {

using namespace language;

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != text.npos; });
}

// The last line that has a word in it, and all after that.
std::string prompt_in(std::string_view printed) {
  const std::string text = to_upper(printed);
  const auto letter = std::find_if(text.rbegin(), text.rend(), is_letter);
  return {std::find(letter, text.rend(), '\n').base(), text.end()};
}

std::optional<std::string> yes_or_no(const std::string& prompt, bool is_contrary) {
  if (!mentions(prompt,
                {"Y/N", "J/N", "O/N", "S/N", "Y OR N", "YES", "(Y", "[Y", "<Y", "DO YOU", "WOULD YOU"}))
    return std::nullopt;
  const bool declines = mentions(
      prompt, {"INSTRUCT", "DIRECTIONS", "RULES", "HELP", "QUIT", "EXIT", "PRINT", "SAVE", "LOAD", "MONO"});
  if (declines != is_contrary) return "N";
  return mentions(prompt, {"J/N"})   ? "J"
         : mentions(prompt, {"O/N"}) ? "O"
         : mentions(prompt, {"S/N"}) ? "S"
                                     : "Y";
}

// As in "(1-100)" or "FROM 5 TO 20".
std::optional<std::pair<int, int>> range_in(std::string_view prompt) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t most_digits = 5;
  std::optional<int> before;
  for (std::size_t end = 0, at = 0; (at = prompt.find_first_of(digits, end)) != prompt.npos;) {
    const std::string_view gap = trim(prompt.substr(end, at - end));
    end = std::min(prompt.find_first_not_of(digits, at), prompt.size());
    const int number = std::stoi(std::string(prompt.substr(at, std::min(end - at, most_digits))));
    if (before && *before < number &&
        (gap == "-" || gap == "TO" || gap == "AND" || gap == ".." || gap == "BIS"))
      return std::pair(*before, number);
    before = number;
  }
  return std::nullopt;
}

bool offers_menu(std::string_view printed) {
  return (mentions(printed, {"1.", "1)", "1 -", "1-", "1:", "1 =", "1=", "1]", "1>"}) &&
          mentions(printed, {"2.", "2)", "2 -", "2-", "2:", "2 =", "2=", "2]", "2>"}));
}

// The letters and digits that the program compares something with, apart from the usual ones for leaving.
std::vector<std::string> keys_named_in(const Program& program) {
  std::vector<std::string> keys;
  const auto note = [&](const Expr& part) {
    if (part.form != Expr::String || part.text.size() != 1 || mentions("QqXxEeNn", {part.text})) return;
    if ((is_letter(part.text[0]) || is_digit(part.text[0])) && std::ranges::count(keys, part.text) == 0)
      keys.push_back(part.text);
  };
  for_each_body(program, [&](const Body& body, const Procedure* /*owner*/) {
    for (const Statement& statement : body.statements) {
      if (statement.is_block_part()) for_each_part(statement, note);
    }
  });
  return keys;
}

}  // namespace

Answers::Answers(const Program& program, int variant) : variant_(variant), keys_{"{enter}", " "} {
  std::vector<std::string> named = keys_named_in(program);
  if (!named.empty()) std::rotate(named.begin(), named.begin() + variant % std::ssize(named), named.end());
  const std::vector<std::string> arrows{"{right}", "{up}", "{down}", "{left}"};
  for (std::size_t i = 0; i < std::max(named.size(), arrows.size()); ++i) {
    if (i < named.size()) keys_.push_back(named[i]);
    if (i < arrows.size()) keys_.push_back(arrows[i]);
    if (i % 2 == 1) keys_.emplace_back("{enter}");
  }
}

std::string Answers::next_key() { return keys_[keys_given_++ % keys_.size()]; }

std::string Answers::number_for(const std::string& prompt) {
  constexpr int usual[variants][5] = {{10, 20, 5, 30, 15}, {3, 4, 5, 2, 7}, {100, 150, 50, 200, 80}};
  constexpr int after_refusal[] = {1, 2, 5, 50, 0};
  const int turn = numbers_given_++ % 5;
  if (repeats_ > 0) return std::to_string(after_refusal[(repeats_ - 1) % 5]);
  if (const auto range = range_in(prompt)) {
    const auto [least, most] = *range;
    return std::to_string(variant_ == 0 ? (least + most) / 2 : variant_ == 1 ? std::max(least, 1) : most);
  }
  if (mentions(prompt, {"PLAYERS"})) return variant_ == 0 ? "1" : "2";
  if (mentions(prompt, {"COLO", "FARBE"})) return std::to_string(1 + (variant_ + turn) % 3);
  if (mentions(prompt, {"SCREEN", "MODE"})) return variant_ == 0 ? "12" : variant_ == 1 ? "1" : "9";
  return std::to_string(usual[variant_][turn]);
}

std::string Answers::line_for(std::string_view printed, const Statement* input) {
  constexpr std::size_t first_variable = 3;
  const std::string prompt = prompt_in(printed);
  repeats_ = prompt == std::exchange(last_prompt_, prompt) ? repeats_ + 1 : 0;
  const bool is_menu =
      repeats_ == 0 && (offers_menu(printed) || mentions(prompt, {"CHOICE", "CHOOSE", "SELECT", "OPTION"}));
  std::vector<std::string> items;
  for (std::size_t i = first_variable; i < (input != nullptr ? input->args.size() : first_variable + 1);
       ++i) {
    const bool is_text = input != nullptr && !input->args[i].type.is_number();
    const auto decision = yes_or_no(prompt, variant_ == 2);
    if (is_text && decision) {
      items.push_back(repeats_ % 2 == 0 ? *decision : *decision == "N" ? "NO" : "YES");
    } else if (is_text && mentions(prompt, {"NAME"})) {
      items.emplace_back("PLAYER");
    } else if (is_text && repeats_ > 0 && keys_[keys_given_ % keys_.size()].size() == 1) {
      items.push_back(next_key());
    } else {
      keys_given_ += is_text ? 1 : 0;
      items.push_back(is_menu ? std::to_string(variant_ + 1) : number_for(prompt));
    }
  }
  return join(items, ",") + "{enter}";
}

std::string Answers::key_for(std::string_view printed) {
  const std::string prompt = prompt_in(printed);
  const bool is_new = prompt != std::exchange(last_prompt_, prompt) && !prompt.empty();
  if (const auto decision = yes_or_no(prompt, variant_ == 2); decision && is_new) {
    const std::string small(1, static_cast<char>(decision->front() - 'A' + 'a'));
    return std::ranges::count(keys_, small) > 0 || std::ranges::count(keys_, "y") > 0 ? small : *decision;
  }
  if (is_new && mentions(prompt, {"SPACE"})) return " ";
  if (is_new && mentions(prompt, {"ANY KEY", "A KEY"})) return "{enter}";
  if (is_new && offers_menu(printed)) return std::to_string(variant_ + 1);
  return next_key();
}

}  // namespace retrace::lab
