#include "two_ways/random_program.hpp"

#include <map>
#include <random>
#include <vector>

namespace test {
namespace {

// {name} is a rule. Deep inside an expression or a block, only the plain choices are left.
struct Rule {
  std::vector<std::string_view> plain;
  std::vector<std::string_view> nested = {};
  std::vector<std::string_view> risky = {};  // likely to fail, so rare where nothing traps errors
};

// clang-format off
const std::map<std::string_view, Rule> rules = {
    {"small", {{"0", "1", "2", "3", "1", "2"}}},
    {"literal", {{"{small}", "7", "-3", "12", "100", "70000", "5&", ".5", "2.5", "-1.25", ".1", ".1#", "-3.5#", "&HF",
                  "&HFFFE", "Third", "Count"}, {}, {"32767", "-32768", "2147483647", "1E+10", "3E+38", "1D+300"}}},
    {"index", {{"{small}", "{whole variable} AND 3"}, {"Fi%({integer argument}) AND 3"}, {"{number}"}}},
    {"whole variable", {{"i%", "j%", "p%", "l&", "r.i"}}},
    {"integer", {{"i%", "j%", "p%", "r.i"}, {"ia%({index})", "ia%({index})", "dy%({index})", "ra({index}).i"}}},
    {"long", {{"l&", "w&"}, {"la&({index}, {index})"}}},
    {"single", {{"x!", "y!", "q!", "r.x"}, {"sa!({index})", "ra({index}).x"}}},
    {"double", {{"d#", "v#"}}},
    {"variable", {{"{integer}", "{integer}", "{long}", "{single}", "{single}", "{double}"}}},
    {"string", {{"s$", "t$", "u$", "fx", "r.f"}, {"ta$({index})"}}},
    {"integer argument", {{"{integer}", "{integer}", "{small}"}, {"({number})"}}},
    {"single argument", {{"{single}", "{single}", "2.5"}, {"({number})"}}},
    {"string argument", {{"{string}", "\"arg\""}, {"({text})"}}},
    {"call", {{"Fi%({integer argument})", "Fi%({integer argument})", "Fs!({single argument}, {integer argument})",
               "Fd#({double})", "Fl&({long}, {string argument})", "FNtwice({number})"}}},
    {"relation", {{"=", "<>", "<", ">", "<=", ">="}}},
    {"logic", {{"AND", "OR", "XOR", "AND", "OR", "EQV", "IMP"}}},
    {"function", {{"ABS", "INT", "FIX", "SGN", "CINT", "CLNG", "CSNG", "CDBL"}}},
    {"number", {{"{variable}", "{variable}", "{literal}"},
                {"{number} + {number}", "{number} - {number}", "{number} * {number}", "({number})", "{number} / 3",
                 "{number} \\ 7", "-({number})", "({test})", "({number} {logic} {number})", "(NOT {number})",
                 "{function}({number})", "{call}", "{call}", "{call} + {number}", "LEN({text} + \"\")",
                 "INSTR({text}, {text})", "RND"},
                {"{number} / {number}", "{number} \\ {number}", "{number} MOD {number}", "ASC({text})"}}},
    {"test", {{"{variable} {relation} {literal}"},
              {"{number} {relation} {number}", "{text} {relation} {text}", "{number}", "{test} {logic} {test}"}}},
    {"text", {{"{string}", "\"ab\"", "\"\"", "\"Q\"", "Word$"},
              {"{text} + {text}", "LEFT$({text}, {index})", "Ft$({string argument})", "Ft$({string argument})",
               "STR$({whole variable})", "UCASE$({text})"},
              {"MID$({text}, {number}, {index})", "CHR$(65 + ({index}) MOD 26)"}}},
    {"case", {{"{literal}", "{small}", "{variable}"},
              {"{number}", "IS {relation} {number}", "{number} TO {number}", "{case}, {case}"}}},
    {"text case", {{"{text}", "IS {relation} {text}", "\"a\" TO \"m\""}}},
    {"simple", {{"{variable} = {number}", "{variable} = {number}", "{variable} = {number}", "{variable} = {literal}",
                 "{string} = LEFT$({text}, 9)", "Mix {integer argument}, {single argument}, {integer argument}",
                 "Work {string argument}, ia%()", "SWAP {integer}, {integer}", "SWAP {string}, {string}",
                 "ra({index}) = r", "r = ra({index})", "READ {variable}, {variable}: RESTORE", "Note {id}",
                 "LSET {string} = {text}"}, {}, {"MID$({string}, {index}) = {text}", "ERROR 99"}}},
    {"statement", {{"{simple}", "{simple}", "{simple}: {simple}", "IF {test} THEN {simple} ELSE {simple}"},
                   {"IF {test} THEN\n{block}\nELSEIF {test} THEN\n{block}\nELSE\n{block}\nEND IF",
                    "SELECT CASE {number}\nCASE {case}\n{block}\nCASE {case}\n{block}\nCASE ELSE\n{block}\nEND SELECT",
                    "SELECT CASE {text}\nCASE {text case}\n{block}\nCASE {text case}\n{block}\nEND SELECT",
                    "FOR {counter} = {small} TO {whole variable} AND 3{step}\n{spend} EXIT FOR\n{block}\nNEXT",
                    "DO WHILE {test}\n{spend} EXIT DO\n{block}\nIF fuel% MOD 3 = 0 THEN EXIT DO\nLOOP",
                    "DO\n{spend} EXIT DO\n{block}\nLOOP UNTIL {test} OR fuel% MOD 3 = 0"}}},
    {"step", {{"", "", " STEP 2", " STEP -1"}}},
    {"spend", {{"fuel% = fuel% - 1: IF fuel% < 0 THEN"}}},
    {"block", {{"{line}", "{line}\n{line}"}}},
    {"jump", {{"IF {test} THEN GOTO {label}", "GOSUB {subroutine}", "GOSUB {subroutine}", "Report",
               "ON {index} GOTO {label}, {label}", "ON {index} GOSUB {subroutine}, {subroutine}",
               "PRINT #1, \"value\"; {number}; {text}"}}},
    {"way out", {{"RETURN", "RETURN", "RETURN", "RETURN", "IF {test} THEN RETURN", "RETURN {label}", "GOTO {label}"}}},
    {"procedure body", {{"Note {id}\n{spend} EXIT {kind}\nIF depth% > 1 THEN EXIT {kind}\ndepth% = depth% + 1\n"
                         "{statement}\n{simple}\ndepth% = depth% - 1"}}},
};

constexpr std::string_view frame = R"(DECLARE FUNCTION Fi% (p%)
DECLARE FUNCTION Fs! (q!, p%)
DECLARE FUNCTION Fd# (v#)
DECLARE FUNCTION Fl& (w&, u$)
DECLARE FUNCTION Ft$ (u$)
DECLARE SUB Mix (p%, q!, n%)
DECLARE SUB Work (u$, a%())
DECLARE SUB Note (n%)
DECLARE SUB Report ()
CLEAR , , 12000
TYPE Part
  i AS INTEGER
  x AS SINGLE
  f AS STRING * 3
END TYPE
CONST Third = 1 / 3, Count = 4, Word$ = "word"
DIM SHARED i%, j%, l&, x!, y!, d#, s$, t$, fx AS STRING * 4, r AS Part, sum&, fuel%, depth%
DIM SHARED ia%(3), la&(3, 3), sa!(3), ta$(3), ra(3) AS Part
REDIM SHARED dy%(3)
DEF FNtwice (n) = n + n
DATA 3, 4.5
OPEN "RESULT.TXT" FOR OUTPUT AS #1
fuel% = 400: i% = 2: j% = -5: l& = 9: x! = 1.5: y! = -.3: d# = 2.25: s$ = "s": t$ = "text": fx = "fix": r.f = "r"
{handler}
Again:
{main}
Report
rounds% = rounds% + 1: IF rounds% < 3 THEN GOTO Again
Done: Report
PRINT #1, "own"; p%; q!; w&; v#; u$
CLOSE : SYSTEM
{subroutines}
GOTO Done
Trap: sum& = (sum& * 31 + ERR * 7 + ERL) MOD 1000003: {resume}

{in function}FUNCTION Fi% (p%)
Fi% = p% AND 255: p% = p% XOR 1: i% = i% XOR 2
{procedure body}
END FUNCTION
FUNCTION Fs! (q!, p%)
Fs! = q! / 2: x! = x! / 2 + 1: ia%(1) = p%
{procedure body}
END FUNCTION
FUNCTION Fd# (v#) STATIC
visits% = visits% + 1: Fd# = visits% / 7#: v# = v# / 3
{procedure body}
END FUNCTION
FUNCTION Fl& (w&, u$)
Fl& = w& XOR LEN(u$): REDIM dy%(3)
{procedure body}
END FUNCTION
FUNCTION Ft$ (u$)
Ft$ = RIGHT$(u$, 4) + "t": u$ = RIGHT$("<" + u$, 6): s$ = RIGHT$(s$ + "+", 5)
{procedure body}
END FUNCTION
{in sub}SUB Mix (p%, q!, n%)
p% = n% AND 127: q! = q! / 4: n% = n% XOR 4
{procedure body}
END SUB
SUB Work (u$, a%())
FOR n% = 0 TO 1: GOSUB Turn: NEXT
{procedure body}
EXIT SUB
Turn: SWAP a%(n%), a%(n% + 2): u$ = LEFT$("w" + u$, 7): RETURN
END SUB
SUB Note (n%)
sum& = (sum& * 31 + n%) MOD 1000003
END SUB
SUB Report
PRINT #1, "state"; sum&; i%; j%; l&; x!; y!; d#; s$; "|"; t$; "|"; fx; r.i; r.x; r.f
FOR n% = 0 TO 3: PRINT #1, ia%(n%); dy%(n%); la&(n%, 1); sa!(n%); ta$(n%); ra(n%).i; ra(n%).x; : NEXT: PRINT #1,
OUT &H43, 0: PRINT TIMER; INP(&H40); INP(&H40)
END SUB
)";
// clang-format on

constexpr int labels = 5, subroutines = 4, deepest_expression = 3, deepest_block = 2;

class Generator {
 public:
  Generator(unsigned seed, Errors errors) : random_(seed), errors_(errors), is_tangled_(seed % 3 != 0) {}

  std::string expand(std::string_view text) {
    std::string result;
    for (auto open = text.find('{'); open != text.npos; open = text.find('{')) {
      const auto close = text.find('}');
      result += text.substr(0, open);
      result += produce(text.substr(open + 1, close - open - 1));
      text.remove_prefix(close + 1);
    }
    return result.append(text);
  }

 private:
  int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

  std::string produce(std::string_view name) {
    if (name == "id") return std::to_string(++ids_);
    if (name == "counter") return std::string(1, "kcz"[block_depth_]) + "%&!#"[below(4)];
    if (name == "label") return "L" + std::to_string(below(labels));
    if (name == "subroutine") return "G" + std::to_string(below(subroutines));
    if (name == "kind") return procedure_;
    if (name == "in function" || name == "in sub")
      return (procedure_ = name == "in sub" ? "SUB" : "FUNCTION").substr(0, 0);
    if (name == "handler") return errors_ == Errors::untrapped ? "" : "ON ERROR GOTO Trap";
    if (name == "resume")
      return errors_ == Errors::handled_at_a_label ? expand("RESUME {label}") : "RESUME NEXT";
    if (name == "line") return line();
    if (name == "main") return main_program();
    if (name == "subroutines") return all_subroutines();
    return choose(name, rules.at(name));
  }

  std::string choose(std::string_view name, const Rule& rule) {
    const bool is_block = name == "statement";
    int& depth = is_block ? block_depth_ : expression_depth_;
    const bool may_nest = depth < (is_block ? (procedure_.empty() ? deepest_block : 1) : deepest_expression);
    const bool may_fail = may_nest && !rule.risky.empty() && below(errors_ == Errors::resumed ? 7 : 60) == 0;
    const bool nests =
        may_nest && !rule.nested.empty() && below(5) < (name == "number" || name == "test" ? 4 : 2);
    const auto& choices = may_fail ? rule.risky : nests ? rule.nested : rule.plain;
    depth += may_fail || nests;
    std::string text = expand(choices[below(choices.size())]);
    depth -= may_fail || nests;
    return text;
  }

  /// A label may stand inside any block.
  std::string line() {
    if (!procedure_.empty()) return expand("{statement}");
    std::string text = labels_placed_ < labels && is_tangled_ && below(6) == 0 ? label() : "";
    text += std::to_string(++ids_) + ' ';
    const bool jumps = below(4) == 0 && (is_tangled_ || !in_subroutine_);
    return text + expand(jumps ? "{jump}" : "{statement}");
  }

  std::string label() { return "L" + std::to_string(labels_placed_++) + expand(": {spend} GOTO Done\n"); }

  std::string main_program() {
    std::string text;
    for (int i = 0; i < 14; ++i) {
      if (i % 3 == 1 && labels_placed_ < labels) text += label();
      text += line() + '\n';
    }
    return text;
  }

  std::string all_subroutines() {
    in_subroutine_ = true;
    std::string text;
    for (int i = 0; i < subroutines; ++i) {
      text += "G" + std::to_string(i) +
              expand(is_tangled_ ? ": {spend} GOTO Done\n{block}\n{way out}\n" : ": {statement}\nRETURN\n");
    }
    return text;
  }

  std::mt19937 random_;
  Errors errors_;
  bool is_tangled_;
  std::string procedure_;  // empty in the module
  bool in_subroutine_ = false;
  int ids_ = 0, labels_placed_ = 0, expression_depth_ = 0, block_depth_ = 0;
};

}  // namespace

std::string random_program(unsigned seed, Errors errors) { return Generator(seed, errors).expand(frame); }

}  // namespace test
