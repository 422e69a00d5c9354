// The checked program: what each name means, each conversion, and where each jump goes. The porter prints it
// and the interpreter runs it; neither decides what it means.
//
// A body is a flat list of statements, as in QBasic itself: FOR and NEXT are two statements that know
// of each other. That keeps jumps into and out of blocks simple.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <retrace/language/expression.hpp>
#include <unordered_map>

namespace retrace::language {

struct SourceFile {
  std::string name;
  std::vector<std::string> lines;  // UTF-8
};

/// A name in DIM, SHARED, a TYPE or a parameter list.
struct Declarator {
  Expr name;              // its args are the bounds, each an expression or a Range
  std::string as_type{};  // empty, a keyword or a TYPE's name
  std::optional<Expr> length{};
  std::string comment{};
};

struct Label {
  std::string name;
  int statement = 0;
  bool jumped_to = false;  // by GOTO
  bool called = false;     // by GOSUB or a trap
  bool handles_errors = false;
  bool returned_to = false;  // by RESUME, RETURN or RUN
  bool restored = false;

  /// Whether the runtime must be able to enter the body at this label.
  bool is_entry() const { return called || handles_errors || returned_to; }
};

struct Target {
  std::string name;
  Position at;
  Label* label = nullptr;
};

enum class Event : std::uint8_t { timer, key, play, strig, pen, com };

struct Statement {
  // clang-format off
  enum Kind : std::uint8_t {
    // These run no code.
    Blank, Comment, Label, Data, Declare, TypeBlock, Const, Shared, Static, Common, OptionBase, Nothing,
    // These go on to the next statement.
    Dim, Redim, Assign, Call, Builtin, Restore,
    Print, Lprint, Write,  // the file or nothing, then the items
    Input, LineInput,      // a semicolon, the prompt and a comma, or nothing for each; then the variables
    InputFile,             // the file, then the variables
    Field,                 // the file, then each width and variable
    // Blocks. A FOR has its counter, first, last and perhaps step; a CASE ELSE has no arguments.
    If, ElseIf, Else, EndIf, For, Next, Do, Loop, While, Wend, Select, Case, EndSelect,
    // These may go elsewhere, now or later.
    ExitFor, ExitDo, ExitProcedure, Goto, Gosub, Return, OnGoto, OnGosub,
    OnError, OnEvent, Resume, ResumeNext, Run, Clear,
  };
  // clang-format on

  Kind kind = Nothing;
  Position at{};
  // The text of a comment, a label, DATA, a TYPE or a COMMON block. For other statements, the word after the
  // keyword.
  std::string text{};
  std::vector<Expr> args{};
  std::vector<Target> targets{};
  std::vector<Declarator> names{};
  std::string comment{};  // at the end of the line
  const language::Builtin* builtin = nullptr;
  /// A bit for each later row of builtins.def whose pattern also matches. The checks choose among them by
  /// type.
  std::uint8_t also_fitting = 0;
  Event event = Event::timer;
  bool until = false;     // DO UNTIL, LOOP UNTIL
  bool shared = false;    // DIM SHARED
  bool dynamic = false;   // under $DYNAMIC
  bool one_line = false;  // part of a single-line IF
  bool joined = false;    // in a single-line IF: an ELSE, or the statement after it, with no colon before it

  bool after_else = false;  // a branch that QBasic accepts and never takes
  int depth = 0;            // blocks open around it
  int opener = -1;          // the statement that opened the block which this one continues, closes or exits
  int closer = -1;          // in an opener: the statement that closes its block
  /// Where RESUME NEXT goes if that is inside an ELSE. QBasic resumes after the next colon or THEN.
  int resumes_at = -1;
  int line_number = 0;  // for ERL

  template <class... Kinds>
  bool is_one_of(Kinds... kinds) const {
    return ((kind == kinds) || ...);
  }
  bool is_blank_or_comment() const { return is_one_of(Blank, Comment); }
  bool runs_code() const {
    return !is_one_of(Blank, Comment, Label, Data, Declare, TypeBlock, Const, Shared, Static, Common,
                      OptionBase, Nothing);
  }
  bool is_input_or_output() const {
    return is_one_of(Print, Lprint, Write, Input, LineInput, InputFile, Field);
  }
  /// Whether it opens, continues or closes a block.
  bool is_block_part() const {
    return is_one_of(If, ElseIf, Else, EndIf, For, Next, Do, Loop, While, Wend, Select, Case, EndSelect);
  }
  bool is_exit() const { return is_one_of(ExitFor, ExitDo, ExitProcedure); }
  /// Whether it sets or leaves a handler, sets a trap, or resets the program.
  bool changes_handlers() const { return is_one_of(OnError, OnEvent, Resume, ResumeNext, Run, Clear); }
  /// Whether it can send control elsewhere, now or later.
  bool may_jump() const {
    return is_exit() || is_one_of(Goto, Gosub, Return, OnGoto, OnGosub) || changes_handlers();
  }
  bool is(language::Builtin::Trait trait) const { return builtin != nullptr && builtin->trait == trait; }
};

struct Bounds {
  int lower, upper;
};

struct Symbol {
  enum Role { Variable, Constant, Parameter, Result };

  std::string name;
  Type type;
  Role role = Variable;
  bool is_array = false;
  const Procedure* owner = nullptr;  // null in the module
  bool shared = false;               // seen by every procedure
  bool is_static = false;            // keeps its value between calls
  bool addressed = false;            // its address is taken, as by VARPTR
  const Statement* declaration = nullptr;

  // An array with no bounds that is not dynamic gets 0 TO 10 at its first use.
  int dimensions = 0;               // 0 while unknown
  bool dynamic = false;             // made by DIM or REDIM as the program runs
  std::vector<Bounds> bounds{};     // of a static array
  const Declarator* dim = nullptr;  // where those were given, if anywhere

  const Expr* definition = nullptr;  // of a constant
  std::string text{};                // of a string constant, in code page 437
  int offset = 0;                    // of a field

  bool outlives_calls() const { return owner == nullptr || is_static; }
};

struct Record {
  const Statement* declaration = nullptr;
  std::string name;
  std::deque<Symbol> fields{};
  std::unordered_map<std::string, Symbol*> by_name{};
  int bytes = 0;
  std::size_t depth = 1;  // of records within records
};

struct Body {
  std::vector<Statement> statements;
  std::deque<Label> labels;
  std::deque<Symbol> symbols;
};

struct Procedure {
  enum Kind { Sub, Function, DefFn };

  Kind kind = Sub;
  Expr name;
  std::vector<Declarator> declared_parameters;
  bool is_static = false;
  bool one_line = false;  // DEF FNx = expression: part of the calling statement, with no cost of its own
  std::vector<Statement> preamble;  // the comments above it
  std::string comment;
  Position end;
  Body body;

  bool is_machine_code = false;  // one CALL ABSOLUTE: its parameters are that call's, the offset last
  bool checked = false;
  Type type;
  std::vector<Symbol*> parameters;
  Symbol* result = nullptr;
  bool has_subroutines = false;  // GOSUB or RETURN
  /// The size of its variables, if they could fill the stack before the limit on calls is reached.
  int stack_bytes = 0;
  int inline_parts = 0;  // of a one-line function, with those of the ones that it calls
};

struct Names;

struct Program {
  std::deque<SourceFile> files;                        // the program's own, then its includes
  std::vector<std::filesystem::path> include_folders;  // apart from each file's own
  Body module;
  std::deque<Procedure> procedures;
  std::deque<Procedure> machine_code;  // these have parameters, and no statements
  std::deque<Record> records;
  std::shared_ptr<Names> names;

  std::vector<const Symbol*> common;  // in order, without those of named blocks

  int option_base = 0;
  bool starts_other_programs = false;  // by CHAIN or RUN
  bool uses_addresses = false;
  std::string_view adapter = "auto";  // as for --adapter
  bool handles_errors = false;
  bool has_traps = false;
  bool uses_erl = false;
  bool resumes_in_place = false;  // by RESUME or RESUME NEXT

  /// Whether an error handler is called from the statement that failed. If not, the running procedures are
  /// left first.
  bool recovers_in_place() const { return handles_errors && (resumes_in_place || uses_erl); }
  /// The line that "No RESUME" names.
  Position end() const { return module.statements.empty() ? Position{} : module.statements.back().at; }
};

template <class Test>
bool any_part(const Statement& statement, const Test& test) {
  for (const Expr& arg : statement.args) {
    if (any_part(arg, test)) return true;
  }
  for (const Declarator& declarator : statement.names) {
    for (const Expr& bound : declarator.name.args) {
      if (any_part(bound, test)) return true;
    }
  }
  return false;
}

template <class Whole, class Visit>
void for_each_part(const Whole& whole, Visit visit) {
  any_part(whole, [&](const Expr& part) { return visit(part), false; });
}

/// Calls `visit` with the module's body and a null pointer, then with each procedure's body and itself.
template <class AnyProgram, class Visit>
void for_each_body(AnyProgram& program, Visit visit) {
  visit(program.module, decltype(&program.procedures.front()){});
  for (auto& procedure : program.procedures) visit(procedure.body, &procedure);
}

}  // namespace retrace::language
