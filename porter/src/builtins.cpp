#include "builtins.hpp"

#include <unordered_map>

namespace retrace::porter {
namespace {

using enum BuiltinStatement::Trait;
using enum BuiltinFunction::Trait;

// Forms with the same keyword stand together.
constexpr BuiltinStatement statements[] = {
    // The screen
    {"SCREEN [ n ] [ , [ n ] [ , [ n ] [ , [ n ] ] ] ]", "SCREEN"},
    {"WIDTH LPRINT n", "WIDTH_LPRINT"},
    {"WIDTH # n , n", "WIDTH_FILE"},
    {"WIDTH [ x ] [ , [ n ] ]", "WIDTH"},
    {"PCOPY n , n", "PCOPY"},
    {"CLS [ n ]", "CLS"},
    {"COLOR [ n ] [ , [ n ] [ , [ n ] ] ]", "COLOR"},
    {"PALETTE USING a", "PALETTE_USING"},
    {"PALETTE [ n , n ]", "PALETTE"},
    {"LOCATE [ n ] [ , [ n ] [ , [ n ] [ , [ n ] [ , [ n ] ] ] ] ]", "LOCATE"},
    {"VIEW PRINT [ n TO n ]", "VIEW_PRINT"},
    {"VIEW SCREEN q - q [ , [ n ] [ , [ n ] ] ]", "VIEW_SCREEN"},
    {"VIEW [ q - q [ , [ n ] [ , [ n ] ] ] ]", "VIEW"},
    {"WINDOW SCREEN q - q", "WINDOW_SCREEN"},
    {"WINDOW [ q - q ]", "WINDOW"},

    // Drawing, and the file statements that share its keywords
    {"PSET p [ , [ n ] ]", "PSET"},
    {"PRESET p [ , [ n ] ]", "PRESET"},
    {"LINE INPUT # n , t", "LINE_INPUT_FILE", Writes},
    {"LINE [ p ] - p [ , [ n ] [ , [ B=B|BF=BF ] [ , [ n ] ] ] ]", "LINE"},
    {"CIRCLE p , n [ , [ n ] [ , [ n ] [ , [ n ] [ , [ n ] ] ] ] ]", "CIRCLE"},
    {"PAINT p [ , [ x ] [ , [ n ] [ , [ s ] ] ] ]", "PAINT"},
    {"DRAW s", "DRAW"},
    {"GET p - p , a", "GET", Writes},
    {"GET f [ , [ n ] [ , v ] ]", "GET", Writes},
    {"PUT p , a [ , PSET=PSET|PRESET=PRESET|AND=AND|OR=OR|XOR=XOR ]", "PUT"},
    {"PUT f [ , [ n ] [ , v ] ]", "PUT"},

    // Sound, time, keys and their traps
    {"BEEP", "BEEP"},
    {"SOUND n , n", "SOUND"},
    {"PLAY ON=ON|OFF=OFF|STOP=STOP", "PLAY_TRAP"},
    {"PLAY s", "PLAY"},
    {"SLEEP [ n ]", "SLEEP"},
    {"TIME$ = s", "SET_TIME"},
    {"DATE$ = s", "SET_DATE"},
    {"TIMER ON=ON|OFF=OFF|STOP=STOP", "TIMER_TRAP"},
    {"KEY ON", "KEY_ON"},
    {"KEY OFF", "KEY_OFF"},
    {"KEY LIST", "KEY_LIST"},
    {"KEY n , s", "KEY"},
    {"KEY ( n ) ON=ON|OFF=OFF|STOP=STOP", "KEY_TRAP"},
    {"STRIG ( n ) ON=ON|OFF=OFF|STOP=STOP", "STRIG_TRAP"},
    {"STRIG ON", ""},  // QBasic accepts these two and does nothing
    {"STRIG OFF", ""},
    {"PEN ON=ON|OFF=OFF|STOP=STOP", "PEN_TRAP"},
    {"COM ( n ) ON=ON|OFF=OFF|STOP=STOP", "COM: Retrace has no serial ports", Unportable},

    // Ports and memory
    {"OUT n , n", "OUT"},
    {"WAIT n , n [ , n ]", "WAIT"},
    {"DEF SEG [ = n ]", "DEF_SEG"},
    {"POKE n , n", "POKE"},
    {"BSAVE s , n , n", "BSAVE"},
    {"BLOAD s [ , n ]", "BLOAD"},

    // Variables
    {"READ v { , v }", "READ", Writes},
    {"SWAP v , v", "SWAP", Writes},
    {"ERASE w { , w }", "ERASE", Writes},
    {"MID$ ( t , n , n ) = s", "SET_MID", Writes},
    {"MID$ ( t , n ) = s", "SET_MID", Writes},
    {"LSET v = l", "LSET", Writes},
    {"RSET t = s", "RSET", Writes},
    {"RANDOMIZE n", "RANDOMIZE"},
    {"RANDOMIZE", "RANDOMIZE_PROMPT"},

    // Files and DOS
    {"OPEN", "OPEN"},
    {"CLOSE [ f { , f } ]", "CLOSE"},
    {"RESET", "RESET"},
    {"INPUT # n , v { , v }", "INPUT_FILE", Writes},
    {"FIELD f { , n AS t }", "FIELD", Writes},
    {"SEEK f , n", "SEEK"},
    {"LOCK f [ , [ n ] [ TO n ] ]", "LOCK"},
    {"UNLOCK f [ , [ n ] [ TO n ] ]", "UNLOCK"},
    {"IOCTL f , s", "IOCTL"},
    {"KILL s", "KILL"},
    {"NAME s AS s", "NAME"},
    {"FILES [ s ]", "FILES"},
    {"MKDIR s", "MKDIR"},
    {"CHDIR s", "CHDIR"},
    {"RMDIR s", "RMDIR"},
    {"SHELL [ s ]", "SHELL"},
    {"ENVIRON s", "SET_ENVIRON"},

    // The program itself
    {"ERROR n", "ERROR"},
    {"END [ n ]", "END", Ends},
    {"SYSTEM [ n ]", "SYSTEM", Ends},
    {"STOP [ n ]", "STOP", Ends},
    {"CHAIN s", "CHAIN: a port is one program, and cannot load another", Unportable},
};

constexpr BuiltinFunction functions[] = {
    // Numbers
    {"ABS", "n", '=', "ABS"},
    {"INT", "n", '=', "INT"},
    {"FIX", "n", '=', "FIX"},
    {"SGN", "n", '%', "SGN"},
    {"SIN", "n", '~', "SIN"},
    {"COS", "n", '~', "COS"},
    {"TAN", "n", '~', "TAN"},
    {"ATN", "n", '~', "ATN"},
    {"SQR", "n", '~', "SQR"},
    {"LOG", "n", '~', "LOG"},
    {"EXP", "n", '~', "EXP"},
    {"CINT", "n", '%', "CINT"},
    {"CLNG", "n", '&', "CLNG"},
    {"CSNG", "n", '!', "CSNG"},
    {"CDBL", "n", '#', "CDBL"},
    {"RND", "|n", '!', "RND", Random},

    // Strings
    {"LEN", "l", '%', "LEN"},
    {"ASC", "s", '%', "ASC"},
    {"CHR$", "n", '$', "CHR"},
    {"LEFT$", "sn", '$', "LEFT"},
    {"RIGHT$", "sn", '$', "RIGHT"},
    {"MID$", "sn|n", '$', "MID"},
    {"INSTR", "ss", '%', "INSTR"},
    {"INSTR", "nss", '%', "INSTR"},
    {"UCASE$", "s", '$', "UCASE"},
    {"LCASE$", "s", '$', "LCASE"},
    {"LTRIM$", "s", '$', "LTRIM"},
    {"RTRIM$", "s", '$', "RTRIM"},
    {"SPACE$", "n", '$', "SPACE"},
    {"STRING$", "nx", '$', "STRING"},
    {"STR$", "n", '$', "STR"},
    {"HEX$", "n", '$', "HEX"},
    {"OCT$", "n", '$', "OCT"},
    {"VAL", "s", '#', "VAL"},
    {"MKI$", "n", '$', "MKI"},
    {"MKL$", "n", '$', "MKL"},
    {"MKS$", "n", '$', "MKS"},
    {"MKD$", "n", '$', "MKD"},
    {"MKSMBF$", "n", '$', "MKSMBF"},
    {"MKDMBF$", "n", '$', "MKDMBF"},
    {"CVI", "s", '%', "CVI"},
    {"CVL", "s", '&', "CVL"},
    {"CVS", "s", '!', "CVS"},
    {"CVD", "s", '#', "CVD"},
    {"CVSMBF", "s", '!', "CVSMBF"},
    {"CVDMBF", "s", '#', "CVDMBF"},

    // Arrays, memory and ports
    {"LBOUND", "w|n", '%', "LBOUND", ReadsMachine},
    {"UBOUND", "w|n", '%', "UBOUND", ReadsMachine},
    {"VARSEG", "v", '%', "VARSEG"},
    {"VARPTR", "v", '%', "VARPTR"},
    {"VARPTR$", "v", '$', "VARPTR_STRING"},
    {"SADD", "t", '%', "SADD"},
    {"PEEK", "n", '%', "PEEK", ReadsMachine},
    {"FRE", "x", '&', "FRE", ReadsMachine},
    {"INP", "n", '%', "INP", TakesInput},

    // The screen
    {"POINT", "nn", '%', "POINT", ReadsMachine},
    {"POINT", "n", '!', "POINT", ReadsMachine},
    {"PMAP", "nn", '!', "PMAP", ReadsMachine},
    {"SCREEN", "nn|n", '%', "SCREEN_AT", ReadsMachine},
    {"CSRLIN", "", '%', "CSRLIN", ReadsMachine},
    {"POS", "x", '%', "POS", ReadsMachine},
    {"LPOS", "n", '%', "LPOS", ReadsMachine},

    // Time and input
    {"TIMER", "", '!', "TIMER", ReadsClock},
    {"TIME$", "", '$', "TIME", ReadsClock},
    {"DATE$", "", '$', "DATE", ReadsClock},
    {"PLAY", "n", '%', "PLAY_COUNT", ReadsClock},
    {"INKEY$", "", '$', "INKEY", TakesInput},
    {"INPUT$", "n|n", '$', "INPUT_CHARS", TakesInput},
    {"STICK", "n", '%', "STICK", TakesInput},
    {"STRIG", "n", '%', "STRIG", TakesInput},
    {"PEN", "n", '%', "PEN", ReadsMachine},

    // Files, DOS and errors
    {"EOF", "n", '%', "AT_EOF", ReadsMachine},
    {"LOC", "n", '&', "LOC", ReadsMachine},
    {"LOF", "n", '&', "LOF", ReadsMachine},
    {"SEEK", "n", '&', "SEEK", ReadsMachine},
    {"FREEFILE", "", '%', "FREEFILE", ReadsMachine},
    {"FILEATTR", "nn", '&', "FILEATTR", ReadsMachine},
    {"IOCTL$", "n", '$', "IOCTL", ReadsMachine},
    {"ERDEV", "", '%', "ERDEV", ReadsMachine},
    {"ERDEV$", "", '$', "ERDEV_NAME", ReadsMachine},
    {"ENVIRON$", "x", '$', "ENVIRON", ReadsMachine},
    {"COMMAND$", "", '$', "String"},  // QBasic passes a program no arguments
    {"ERR", "", '%', "ERROR_CODE", ReadsMachine},
    {"ERL", "", '&', "ERL", ReadsMachine},
};

std::string_view keyword_of(const BuiltinStatement& form) {
  return form.pattern.substr(0, form.pattern.find(' '));
}
std::string_view keyword_of(const BuiltinFunction& form) { return form.name; }

template <class Form>
auto index_by_keyword(std::span<const Form> table) {
  std::unordered_map<std::string_view, std::span<const Form>> index;
  for (const Form& form : table) {
    auto& forms = index[keyword_of(form)];
    forms = {&form - forms.size(), forms.size() + 1};
  }
  return index;
}

template <class Form>
std::span<const Form> forms_named(std::span<const Form> table, std::string_view keyword) {
  static const auto index = index_by_keyword(table);
  const auto found = index.find(keyword);
  return found == index.end() ? std::span<const Form>() : found->second;
}

}  // namespace

std::span<const BuiltinStatement> all_statements() { return statements; }
std::span<const BuiltinFunction> all_functions() { return functions; }

std::span<const BuiltinStatement> statements_named(std::string_view keyword) {
  return forms_named(all_statements(), keyword);
}
std::span<const BuiltinFunction> functions_named(std::string_view keyword) {
  return forms_named(all_functions(), keyword);
}

}  // namespace retrace::porter
