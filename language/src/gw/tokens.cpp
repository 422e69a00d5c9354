#include "gw/tokens.hpp"

#include <algorithm>
#include <array>
#include <retrace/language/words.hpp>

namespace retrace::language::gw {
namespace {

constexpr unsigned first_token = 0x81, first_prefix = 0xFD;

// Each list starts at the first token, and has a dot where a byte is unused. They are what GW-BASIC 3.20
// lists for a file with every token, and the PCjr's NOISE and TERM.
constexpr std::string_view plain_words =
    "END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP PRINT CLEAR LIST NEW ON "
    "WAIT "
    "DEF POKE CONT . . OUT LPRINT LLIST . WIDTH ELSE TRON TROFF SWAP ERASE EDIT ERROR RESUME DELETE AUTO "
    "RENUM "
    "DEFSTR DEFINT DEFSNG DEFDBL LINE WHILE WEND CALL . . . WRITE OPTION RANDOMIZE OPEN CLOSE LOAD MERGE "
    "SAVE "
    "COLOR CLS MOTOR BSAVE BLOAD SOUND BEEP PSET PRESET SCREEN KEY LOCATE . TO THEN TAB( STEP USR FN SPC( "
    "NOT "
    "ERL ERR STRING$ USING INSTR ' VARPTR CSRLIN POINT OFF INKEY$ . . . . . . . > = < + - * / ^ AND OR XOR "
    "EQV "
    "IMP MOD \\";
constexpr std::string_view after_fd = "CVI CVS CVD MKI$ MKS$ MKD$ . . . . EXTERR";
constexpr std::string_view after_fe =
    "FILES FIELD SYSTEM NAME LSET RSET KILL PUT GET RESET COMMON CHAIN DATE$ TIME$ PAINT COM CIRCLE DRAW "
    "PLAY "
    "TIMER ERDEV IOCTL CHDIR MKDIR RMDIR SHELL ENVIRON VIEW WINDOW PMAP PALETTE LCOPY CALLS . . NOISE PCOPY "
    "TERM "
    "LOCK UNLOCK";
constexpr std::string_view after_ff =
    "LEFT$ RIGHT$ MID$ SGN INT ABS SQR RND SIN LOG EXP COS TAN ATN FRE INP POS LEN STR$ VAL ASC CHR$ PEEK "
    "SPACE$ OCT$ HEX$ LPOS CINT CSNG CDBL FIX PEN STICK STRIG EOF LOC LOF";

const auto& tables() {
  static const std::array all{split(plain_words, ' '), split(after_fd, ' '), split(after_fe, ' '),
                              split(after_ff, ' ')};
  return all;
}

}  // namespace

std::string_view spelling_of_token(unsigned prefix, unsigned byte) {
  const auto& table = tables()[prefix == 0 ? 0 : 1 + prefix - first_prefix];
  return byte - first_token < table.size() && table[byte - first_token] != "." ? table[byte - first_token]
                                                                               : "";
}

bool is_reserved(std::string_view word) {
  // The files have these as a token and another character.
  static const auto compounds = word_set("TAB SPC INPUT$ VARPTR$ ERDEV$ IOCTL$ ENVIRON$");
  return compounds.contains(word) || std::ranges::any_of(tables(), [&](const auto& table) {
           return std::ranges::count(table, word) > 0;
         });
}

}  // namespace retrace::language::gw
