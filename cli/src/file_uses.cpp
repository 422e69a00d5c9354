#include "file_uses.hpp"

#include <algorithm>
#include <iomanip>
#include <retrace/language/words.hpp>
#include <sstream>

#include <retrace/dos/dos_name.hpp>
#include "string_values.hpp"

namespace retrace::cli {
namespace {

using language::Builtin;
using language::Expr;
using language::Statement;

void add_use(std::set<FileUse>& uses, FileUse::Kind kind, std::string_view pattern) {
  pattern.remove_prefix(pattern.rfind(':') + 1);
  FileUse use{kind, dos::DosPath{}.followed_by(pattern).parts};
  if (use.path.empty()) return;
  if (kind == FileUse::output && pattern.ends_with('\\')) use.path.emplace_back();
  if ((kind == FileUse::image || kind == FileUse::program) && use.path.back().find('.') == std::string::npos)
    use.path.back() += ".BAS";
  uses.insert(std::move(use));
}

class UseFinder {
 public:
  explicit UseFinder(const language::Program& program) : values_(program) {
    for_each_body(program, [this](const language::Body& body, const language::Procedure* /*owner*/) {
      for (place_ = {&body, 0}; place_.statement < body.statements.size(); ++place_.statement)
        look_at(body.statements[place_.statement]);
    });
  }

  const std::set<FileUse>& uses() const { return uses_; }

 private:
  void look_at(const Statement& statement) {
    // A name that goes to DOS itself, or to machine code, is given by its address.
    for_each_part(statement, [this](const Expr& part) {
      if (part.form == Expr::Builtin && part.builtin->id == Builtin::Id::sadd)
        add(FileUse::data, part.args[0]);
    });
    if (statement.builtin == nullptr) return;
    const auto& args = statement.args;
    switch (statement.builtin->id) {
      case Builtin::Id::open: return add(only_writes(args[1]) ? FileUse::output : FileUse::data, args[0]);
      case Builtin::Id::open_by_letter:
        return add(only_writes(args[0]) ? FileUse::output : FileUse::data, args[2]);
      case Builtin::Id::name: add(FileUse::output, args[1]); [[fallthrough]];
      case Builtin::Id::kill: return add(FileUse::data, args[0]);
      case Builtin::Id::bload: return add(FileUse::image, args[0]);
      case Builtin::Id::chain:
      case Builtin::Id::run_file: return add(FileUse::program, args[0]);
      case Builtin::Id::bsave:
      case Builtin::Id::files:
      case Builtin::Id::mkdir: return add(FileUse::output, args[0]);
      case Builtin::Id::chdir:
      case Builtin::Id::rmdir: return add(FileUse::folder, args[0]);
      case Builtin::Id::shell:
        for (const std::string& command : values_.of(args[0], place_)) add_command(command);
        return;
      default: return;
    }
  }

  bool only_writes(const Expr& mode) {
    if (mode.form != Expr::Mode) {
      return std::ranges::all_of(values_.of(mode, place_), [](const std::string& letters) {
        return letters.starts_with('O') || letters.starts_with('A');
      });
    }
    return std::ranges::any_of(mode.args, [](const Expr& word) {
      return word.word == language::Word::for_output || word.word == language::Word::for_append;
    });
  }

  // COPY A+B C >LOG reads A and B, and writes C and LOG.
  void add_command(const std::string& line) {
    const auto redirections = language::split(line, '>');
    for (std::size_t i = 1; i < redirections.size(); ++i) add(FileUse::output, redirections[i]);
    std::vector<std::string_view> words = language::split(redirections[0], ' ');
    std::erase_if(words, [](std::string_view word) { return word.empty() || word[0] == '/'; });
    if (words.size() < 2) return;
    const std::string_view verb = words[0].substr(0, words[0].find('/'));
    if (verb == "CD" || verb == "CHDIR") return add(FileUse::folder, words[1]);
    const bool reads = verb == "TYPE" || verb == "COPY" || verb == "REN" || verb == "RENAME";
    for (std::size_t i = 1; i < words.size() && (reads || verb == "DIR"); ++i) {
      const bool is_source = reads && (i == 1 || i + 1 < words.size());
      for (const std::string_view name : language::split(words[i], '+'))
        add(is_source ? FileUse::data : FileUse::output, name);
    }
  }

  void add(FileUse::Kind kind, const Expr& name) {
    for (const std::string& pattern : values_.of(name, place_)) add(kind, pattern);
  }

  void add(FileUse::Kind kind, std::string_view pattern) { add_use(uses_, kind, pattern); }

  StringValues values_;
  StringValues::Place place_{};
  std::set<FileUse> uses_;
};

/// An unknown part of the pattern never matches the dot.
bool matches_marks(std::string_view name, std::string_view pattern) {
  if (pattern.empty()) return name.empty();
  const char first = pattern[0];
  if (first != any_text && first != any_digits)
    return name.starts_with(first) && matches_marks(name.substr(1), pattern.substr(1));
  const std::size_t longest =
      std::min(first == any_text ? name.find('.') : name.find_first_not_of("0123456789"), name.size());
  pattern.remove_prefix(std::min(pattern.find_first_not_of(first), pattern.size()));
  for (std::size_t length = first == any_text ? 0 : 1; length <= longest; ++length) {
    if (matches_marks(name.substr(length), pattern)) return true;
  }
  return false;
}

}  // namespace

std::set<FileUse> file_uses_of(const language::Program& program) { return UseFinder(program).uses(); }

std::set<FileUse> file_uses_of_cpp(const std::string& source) {
  constexpr std::pair<std::string_view, FileUse::Kind> calls[] = {{"OPEN(\"", FileUse::data},
                                                                  {"BLOAD(\"", FileUse::image},
                                                                  {"CHAIN(\"", FileUse::program},
                                                                  {"RUN(\"", FileUse::program}};
  std::set<FileUse> uses;
  for (const std::string_view whole_line : language::split(source, '\n')) {
    const std::string_view line = whole_line.substr(0, whole_line.find("//"));
    for (const auto& [call, kind] : calls) {
      for (std::size_t at = 0; (at = line.find(call, at)) != line.npos; at += call.size()) {
        std::istringstream arguments(std::string(line.substr(at + call.size() - 1)));
        std::string name, mode;
        arguments >> std::quoted(name) >> std::ws;
        if (const int next = arguments.get(); next != ',' && next != ')') continue;
        arguments >> mode;
        const bool only_writes = mode.find("OUTPUT") != mode.npos || mode.find("APPEND") != mode.npos;
        add_use(uses, only_writes ? FileUse::output : kind, name);
      }
    }
  }
  return uses;
}

bool fits_pattern(const std::string& host_name, const std::string& pattern) {
  using dos::DosName;
  const auto in_dos = [](const std::string& name) { return DosName::parse(name).value_or(DosName{}).text(); };
  const std::string name = language::to_upper(host_name);
  const std::string marks{any_text, any_digits};
  if (pattern.find_first_of(marks) == pattern.npos) return name == pattern || name == in_dos(pattern);

  std::string tight = pattern;
  std::erase(tight, ' ');
  const std::string base = tight.substr(0, tight.find('.'));
  const bool is_open = base.find(any_text) != base.npos && base.find_first_not_of(marks) == base.npos;
  return !is_open && name == in_dos(name) && matches_marks(name, tight);
}

}  // namespace retrace::cli
