#include "read/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/unicode.hpp>
#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>
#include <span>

#include "read/reader.hpp"

namespace retrace::language {
namespace {

using Kind = Token::Kind;

constexpr bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '.' || c == '_'; }
constexpr bool is_one_of(char c, std::string_view set) { return set.find(c) != set.npos; }

/// Web pages and word processors put these between words. In a string the first is CHR$(255).
constexpr std::string_view unicode_blanks[] = {"\u00A0", "\u2002", "\u2003", "\u2009",
                                               "\u200B", "\u202F", "\uFEFF"};

std::string replaced(std::string text, std::span<const std::string_view> old_texts, char by) {
  for (const std::string_view old : old_texts) {
    for (std::size_t at = 0; (at = text.find(old, at)) != text.npos;) text.replace(at, old.size(), 1, by);
  }
  return text;
}

std::string with_plain_blanks(std::string_view text) {
  return replaced(std::string(text), unicode_blanks, ' ');
}

/// A no-break space in a word of DATA is CHR$(255), as in QBasic. Around a number or a quoted string it would
/// only make READ fail, so there it is a blank.
std::string tidy_data_item(std::string_view item) {
  const std::size_t open = item.find('"'), close = item.rfind('"');
  if (open != item.npos && trim(with_plain_blanks(item.substr(0, open))).empty()) {
    const std::size_t end = close > open ? close + 1 : item.size();
    return with_plain_blanks(item.substr(0, open)).append(item.substr(open, end - open)) +
           with_plain_blanks(item.substr(end));
  }
  const std::string plain = with_plain_blanks(item);
  const bool is_number = plain.find_first_of("0123456789") != plain.npos &&
                         to_upper(plain).find_first_not_of(" +-.0123456789ED") == plain.npos;
  return is_number || trim(plain).starts_with('&') ? plain : std::string(item);
}

/// Splits one line into tokens.
class LineLexer {
 public:
  LineLexer(std::string_view line, Position start, std::vector<Token>& tokens)
      : line_(line), start_(start), tokens_(tokens) {}

  /// Returns false if the line ends in the underscore that joins it to the next.
  bool run() {
    while (skip_blanks()) {
      start_.offset = static_cast<int>(next_);
      if (trim(line_.substr(next_)) == "_") return false;
      token();
    }
    return true;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return next_ + ahead < line_.size() ? line_[next_ + ahead] : '\0';
  }

  bool take(std::string_view text) {
    if (!line_.substr(next_).starts_with(text)) return false;
    next_ += text.size();
    return true;
  }

  template <class Test>
  std::string_view take_while(Test test) {
    const auto first = next_;
    while (next_ < line_.size() && test(line_[next_])) ++next_;
    return line_.substr(first, next_ - first);
  }

  std::string_view take_rest() {
    return take_while([](char) { return true; });
  }
  char take_suffix(std::string_view set) { return is_one_of(peek(), set) ? line_[next_++] : '\0'; }

  bool skip_blanks() {
    do {
      take_while([](unsigned char c) { return c <= ' '; });
    } while (std::ranges::any_of(unicode_blanks, [this](std::string_view blank) { return take(blank); }));
    return next_ < line_.size();
  }

  void add(Kind kind, std::string_view text, char suffix = 0) {
    tokens_.push_back({kind, suffix, start_, std::string(text)});
  }

  void token() {
    if (is_letter(peek())) return word();
    if (is_digit(peek()) || (peek() == '.' && !is_letter(peek(1)))) return decimal();
    if (take("&")) return based_number();
    if (take("\"")) return string("\"");
    if (take("“")) return string("”");
    if (take("'") || take("’") || take("‘")) return comment();
    if (take("?")) return add(Kind::Keyword, "PRINT");
    if (take("−") || take("–")) return add(Kind::Symbol, "-");
    if (is_one_of(peek(), "<=>")) return relation();
    if (is_one_of(peek(), "+-*/\\^(),;:#.")) return add(Kind::Symbol, line_.substr(next_++, 1));
    if (take("[")) return add(Kind::Symbol, "(");
    if (take("]")) return add(Kind::Symbol, ")");
    invalid();
  }

  void invalid() {
    const auto first = next_++;
    if (is_one_of(line_[first], "_$") && is_letter(peek())) {
      take_while(is_name_character);
      add(Kind::Invalid, fmt::format("{} is not QBasic; it may be QB64", line_.substr(first, next_ - first)));
    } else {
      take_while([](char c) { return (c & 0xC0) == 0x80; });
      add(Kind::Invalid,
          fmt::format("Syntax error: unexpected character '{}'", line_.substr(first, next_ - first)));
    }
  }

  void string(std::string_view closer) {
    const auto end = std::min(line_.find(closer, next_), line_.size());
    add(Kind::String, line_.substr(next_, end - next_));
    next_ = end;
    take(closer);
  }

  /// QBasic's editor turns =<, => and >< into <=, >= and <>, and removes the blank in "< =".
  void relation() {
    const char first = line_[next_++];
    skip_blanks();
    if (!is_one_of(peek(), "<=>") || peek() == first) return add(Kind::Symbol, {&first, 1});
    const std::string pair{first, line_[next_++]};
    add(Kind::Symbol, pair.find('=') == pair.npos ? "<>" : pair.find('<') != pair.npos ? "<=" : ">=");
  }

  void decimal() {
    std::string text(take_while(is_digit));
    if (take(".")) text.append(".").append(take_while(is_digit));
    // The E of "1ELSE" and "1EQV" starts no exponent.
    if (is_one_of(peek(), "EeDd") && !is_letter(peek(1))) {
      text += to_upper(line_[next_++]);
      if (is_one_of(peek(), "+-")) text += line_[next_++];
      const auto digits = take_while(is_digit);
      text += digits.empty() ? "0" : digits;
    }
    add(Kind::Number, text, take_suffix("%&!#"));
  }

  void based_number() {
    const bool hex = take("H") || take("h");
    const bool marked = hex || take("O") || take("o");
    const auto digits =
        take_while([&](char c) { return is_one_of(to_upper(c), hex ? "0123456789ABCDEF" : "01234567"); });
    if (digits.empty() && !marked) return add(Kind::Invalid, "Syntax error: unexpected character '&'");
    add(Kind::Number, (hex ? "&H" : "&O") + to_upper(digits.empty() ? "0" : digits), take_suffix("%&"));
  }

  void word() {
    // QBasic's names have no underscores, so REM____ is a remark.
    const bool is_remark = to_upper(line_.substr(next_, 4)) == "REM_";
    const auto text = is_remark ? take_while(is_letter) : take_while(is_name_character);
    const std::string word = to_upper(text);
    if (peek() == '$' && is_keyword(word + '$')) {
      ++next_;
      return add(Kind::Keyword, word + '$');
    }
    // NAME$ is a variable, but the # of PRINT#1 and the & of AND&HFF belong to what follows.
    if (!is_keyword(word) || is_one_of(peek(), "$%!") || (peek() == '&' && !is_name_character(peek(1)))) {
      return add(Kind::Name, text, take_suffix("%&!#$"));
    }
    if (word == "DATA") return data();
    add(Kind::Keyword, word);
    if (word == "REM") comment();
  }

  void comment() { add(Kind::Comment, with_plain_blanks(take_rest())); }

  void data() {
    std::string text = take(unicode_blanks[0]) ? " " : "";
    for (bool quoted = false;; text += ',') {
      text += tidy_data_item(take_while([&](char c) {
        if (c == '"') quoted = !quoted;
        return quoted || (c != ':' && c != ',');
      }));
      if (!take(",")) return add(Kind::Data, text);
    }
  }

  std::string_view line_;
  std::size_t next_ = 0;
  Position start_;
  std::vector<Token>& tokens_;
};

/// The file that a comment such as $INCLUDE: 'name' asks for. Empty if the name is missing.
std::optional<std::string> included_name(const std::string& comment) {
  if (!trim(comment).starts_with('$')) return std::nullopt;
  constexpr std::string_view keyword = "$INCLUDE", curly_quotes[] = {"‘", "’"};
  const auto command = to_upper(comment).find(keyword);
  if (command == comment.npos) return std::nullopt;
  const std::string rest = replaced(comment.substr(command + keyword.size()), curly_quotes, '\'');
  if (const auto parts = split(rest, '\''); parts.size() > 1) return std::string(trim(parts[1]));
  return trim(rest).starts_with(':') ? std::optional(std::string()) : std::nullopt;
}

/// QBX.BI is the name of QB.BI in QuickBASIC's successor.
bool names_qb_bi(const std::string& dos_path) {
  const std::string name = to_upper(dos_path.substr(dos_path.find_last_of(":\\/") + 1));
  return name == "QB.BI" || name == "QBX.BI";
}

class Lexer {
 public:
  Lexer(Sources& sources, const FindInclude& find) : sources_(sources), find_(find) {}

  std::vector<Token> run() {
    file(0, 0);
    for (const Token& token : tokens_) {
      if (token.kind == Kind::String || token.kind == Kind::Data) check_characters(token);
    }
    tokens_.push_back({Kind::EndOfFile, 0, end_, ""});
    return std::move(tokens_);
  }

 private:
  void file(int index, int depth) {
    const auto& lines = sources_.file(index).lines;
    Position at{index, 0, 0};
    for (const std::string& line : lines) {
      ++at.line;
      check_size(line, at);
      if (!LineLexer(line, at, tokens_).run() && &line != &lines.back()) continue;
      const Token last = tokens_.empty() || tokens_.back().kind != Kind::Comment ? Token{} : tokens_.back();
      end_ = {index, at.line, static_cast<int>(line.size())};
      tokens_.push_back({Kind::EndOfLine, 0, end_, ""});
      if (const auto name = included_name(last.text)) include(*name, last.at, depth + 1);
    }
  }

  void check_characters(const Token& token) {
    const std::u32string lacking = code_page::lacking(token.text);
    if (lacking.empty()) return;
    sources_.warn(
        Sources::lacking_character,
        {token.at,
         fmt::format("the PC's character set has no {}; any such character becomes '?'",
                     text::name_characters(lacking)),
         "If this is a DOS file that only looks like UTF-8, convert it with iconv -f CP437 -t UTF-8"});
  }

  void check_size(const std::string& line, Position at) {
    bytes_ += line.size() + 1;
    if (line.size() > limits::line_bytes) {
      give_up(at, fmt::format("this line is longer than the limit of {} bytes", limits::line_bytes));
    }
    if (at.file > 0 && bytes_ > limits::source_bytes) {
      give_up(at, fmt::format("with its includes the program exceeds the limit of {} MB",
                              limits::source_bytes >> 20));
    }
  }

  void include(const std::string& name, Position at, int depth) {
    if (name.empty()) give_up(at, "$INCLUDE needs a name in single quotes, as in '$INCLUDE: 'GAME.BI'");
    if (depth > limits::include_depth) {
      give_up(at, fmt::format("$INCLUDE nests deeper than the limit of {}; does '{}' include itself?",
                              limits::include_depth, name));
    }
    if (sources_.count() > limits::included_files) {
      give_up(at, fmt::format("more $INCLUDEs than the limit of {}", limits::included_files));
    }
    SoughtFile sought;
    try {
      if (find_) sought = find_(sources_.file(at.file).name, name);
      if (sought.bytes) return file(sources_.add({sought.name, decode_lines(*sought.bytes)}), depth);
    } catch (const Unreadable& error) {
      give_up(at, fmt::format("$INCLUDE '{}': {}", name, error.what()));
    }
    if (!names_qb_bi(name)) give_up(at, fmt::format("File not found: $INCLUDE '{}'{}", name, sought.places));
    built_in_qb_bi(at);
  }

  /// The built-in QB.BI has no file, so all its tokens get the position of the $INCLUDE.
  void built_in_qb_bi(Position at) {
    const std::size_t first = tokens_.size();
    const std::string fields =
        "ax AS INTEGER: bx AS INTEGER: cx AS INTEGER: dx AS INTEGER: "
        "bp AS INTEGER: si AS INTEGER: di AS INTEGER: flags AS INTEGER";
    const std::string types = fmt::format(
        "TYPE RegType: {0}: END TYPE: TYPE RegTypeX: {0}: ds AS INTEGER: es AS INTEGER: END TYPE", fields);
    LineLexer(types, at, tokens_).run();
    tokens_.push_back({Kind::EndOfLine, 0, at, ""});
    for (std::size_t i = first; i < tokens_.size(); ++i) tokens_[i].at = at;
  }

  [[noreturn]] void give_up(Position at, std::string message) {
    sources_.report({at, std::move(message)});
    throw GiveUp{};
  }

  Sources& sources_;
  const FindInclude& find_;
  std::vector<Token> tokens_;
  std::size_t bytes_ = 0;
  Position end_;
};

}  // namespace

std::vector<Token> lex_line(std::string_view line, Position start) {
  std::vector<Token> tokens;
  LineLexer(line, start, tokens).run();
  return tokens;
}

std::vector<Token> lex(Sources& sources, const FindInclude& find_include) {
  return Lexer(sources, find_include).run();
}

}  // namespace retrace::language
