#include <retrace/language/builtins.hpp>
#include <retrace/language/words.hpp>
#include <unordered_map>

namespace retrace::language {
namespace {

// The keywords that builtins.def lacks. The parser handles them itself, or QBasic reserves them without using
// them.
constexpr std::string_view other_keywords =
    "ACCESS ALIAS ANY APPEND BASE BINARY BYVAL CALL CALLS CASE CDECL CLEAR COMMON CONST DATA DECLARE "
    "DEFDBL DEFINT DEFLNG DEFSNG DEFSTR DIM DO DOUBLE ELSE ELSEIF ENDIF EQV EXIT FIELD FOR FUNCTION GOSUB "
    "GOTO "
    "IF IMP INTEGER IS LET LONG LOOP MOD NEXT NOT OPTION OUTPUT RANDOM REDIM REM RESTORE RESUME RETURN RUN "
    "SELECT SHARED SINGLE SPC STATIC STEP STRING SUB TAB THEN TROFF TRON TYPE UNTIL WEND WHILE WRITE AND OR "
    "XOR";

using Index = std::unordered_map<std::string_view, std::span<const Builtin>>;

Index index_by_keyword(bool functions) {
  Index index;
  for (const Builtin& row : builtins) {
    if (row.is_function() != functions) continue;
    auto& rows = index[row.keyword()];
    rows = {&row - rows.size(), rows.size() + 1};
  }
  return index;
}

std::span<const Builtin> rows_named(const Index& index, std::string_view keyword) {
  const auto found = index.find(keyword);
  return found == index.end() ? std::span<const Builtin>() : found->second;
}

}  // namespace

std::span<const Builtin> statements_named(std::string_view keyword) {
  static const Index index = index_by_keyword(false);
  return rows_named(index, keyword);
}

std::span<const Builtin> functions_named(std::string_view keyword) {
  static const Index index = index_by_keyword(true);
  return rows_named(index, keyword);
}

const std::unordered_set<std::string_view>& keywords() {
  static const auto all = [] {
    auto words = word_set(other_keywords);
    for (const Builtin& row : builtins) {
      for (const std::string_view item : split(row.pattern, ' ')) {
        if (is_upper(item[0]) && argument_of(item) == Argument::none) words.insert(item);
      }
    }
    return words;
  }();
  return all;
}

bool is_keyword(std::string_view word) { return keywords().contains(word); }

}  // namespace retrace::language
