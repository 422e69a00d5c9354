// A program as the parser builds it and the analysis completes it.
//
// A body is a flat list of statements, as in QBasic itself: FOR and NEXT are two statements that know
// of each other. That keeps jumps into and out of blocks simple.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "sources.hpp"

namespace retrace::porter {

struct BuiltinFunction;
struct BuiltinStatement;
struct Procedure;
struct Record;
struct Symbol;

struct Type {
  enum Kind { Integer, Long, Single, Double, String, User, None };

  Kind kind = None;
  int length = 0;  // of a fixed string
  const Record* record = nullptr;

  bool is_number() const { return kind <= Double; }
  bool is_whole() const { return kind <= Long; }
  bool operator==(const Type&) const = default;
};

constexpr std::string_view type_suffixes = "%&!#$";  // in the order of Type::Kind

struct Expr {
  enum Form {
    Omitted,
    Word,    // `text` is C++, such as BF or COMMA
    Number,  // `text` as written
    String,
    Name,  // becomes one of the next four in analysis
    Variable,
    Element,
    WholeArray,
    Call,
    Builtin,
    Field,  // args[0].text
    Unary,
    Binary,
    Group,  // (args[0])
    Point,  // `text` is STEP or empty
    Range,  // args[0] TO args[1]
    Is,     // IS text args[0]
  };

  /// How an argument reaches a SUB or FUNCTION.
  enum Passing { Direct, Copy, CopyBack };

  Form form = Omitted;
  Position at{};
  std::string text{};
  std::vector<Expr> args{};
  char suffix = 0;
  bool has_parentheses = false;
  Type::Kind implied = Type::Single;  // by the DEFtype in force
  char wanted = 0;                    // a letter of builtins.hpp, for a statement's argument
  int height = 1;

  Type type{};
  std::optional<long double> value{};  // of a constant expression; for a string, its length
  Symbol* symbol = nullptr;
  Procedure* procedure = nullptr;
  const BuiltinFunction* builtin = nullptr;
  Passing passing = Direct;
  bool hoisted = false;  // must be evaluated ahead of its statement

  bool is_lvalue() const;
  const Expr& root() const { return form == Field ? args[0].root() : *this; }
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
  bool jumped_to = false;  // by a C++ goto
  bool entered = false;    // through the body's opening switch
  bool restored = false;
  bool is_function = false;
  std::string cpp_name{};
};

struct Target {
  std::string name;
  Position at;
  Label* label = nullptr;
};

struct Statement {
  enum Kind {
    // These run no code.
    Blank,
    Comment,
    Label,
    Data,
    Declare,
    TypeBlock,
    Const,
    Shared,
    Static,
    Common,
    OptionBase,
    Nothing,
    // These may.
    Dim,
    Redim,
    Assign,
    Builtin,
    Print,  // `text` is PRINT, LPRINT or WRITE; args[0] is the file
    Call,
    Restore,
    If,
    ElseIf,
    Else,
    EndIf,
    For,  // variable, first, last, step
    Next,
    Do,  // `text` is WHILE, UNTIL or empty
    Loop,
    While,
    Wend,
    Select,
    Case,  // no args: CASE ELSE
    EndSelect,
    Exit,  // `text` is FOR, DO, SUB, FUNCTION or DEF
    Goto,
    Gosub,
    Return,
    OnGoto,
    OnGosub,
    OnError,
    OnEvent,  // `text` is TIMER, KEY...
    Resume,   // `text` is NEXT or empty
    Run,
    Clear,
  };

  Kind kind = Nothing;
  Position at{};
  std::string text{};
  std::vector<Expr> args{};
  std::vector<Target> targets{};
  std::vector<Declarator> names{};
  const BuiltinStatement* builtin = nullptr;
  std::string comment{};  // at the end of the line
  bool shared = false;    // DIM SHARED
  bool dynamic = false;   // under $DYNAMIC
  bool one_line = false;  // part of a single-line IF

  int depth = 0;            // blocks open around it
  int opener = -1;          // the statement that opened the block which this one continues, closes or exits
  int closer = -1;          // of a block's opener
  bool after_else = false;  // a branch that QBasic accepts and never takes
  int line_number = 0;      // for ERL

  // Set by the layout.
  bool guarded = false;      // an error in it may be resumed in place
  bool keeps_state = false;  // a FOR's limit or a SELECT's value lives in a variable, not in the block
  bool left_by_goto = false;
  std::string state_name{};
  std::string exit_name{};

  bool runs_code() const { return kind >= Dim; }
};

struct Symbol {
  enum Role { Variable, Constant, Parameter, Result };

  std::string name;
  Type type;
  Role role = Variable;
  bool is_array = false;
  Procedure* owner = nullptr;  // null in the module
  bool shared = false;         // seen by every procedure
  bool is_static = false;      // keeps its value between calls
  bool used = false;
  bool written = false;
  bool written_by_procedure = false;
  bool used_by_procedure = false;

  bool addressed = false;  // by VARPTR or its kin

  int dimensions = 0;               // 0 while unknown
  const Declarator* dim = nullptr;  // of an array with constant bounds
  bool dynamic = false;
  const Statement* declaration = nullptr;
  const Expr* definition = nullptr;  // of a constant
  std::string cpp_name{};
};

struct Record {
  const Statement* declaration = nullptr;
  std::string name;
  std::deque<Symbol> fields{};
  std::unordered_map<std::string, Symbol*> by_name{};
  int bytes = 0;
  std::string cpp_name{};
};

struct Body {
  std::vector<Statement> statements;
  std::deque<Label> labels;
  std::deque<Symbol> symbols;
  bool reentrant = false;  // opens with a switch, for GOSUBs and handlers that cannot be functions
};

struct Procedure {
  enum Kind { Sub, Function, DefFn };

  Kind kind = Sub;
  Expr name;
  std::vector<Declarator> declared_parameters;
  bool is_static = false;
  bool one_line = false;            // DEF FNx = expression
  std::vector<Statement> preamble;  // the comments above it
  std::string comment;
  Position end;
  Body body;

  bool checked = false;
  Type type;
  std::vector<Symbol*> parameters;
  Symbol* result = nullptr;
  bool has_effects = false;  // on the machine: screen, files, RND...
  bool reads_machine = false;
  bool writes_shared = false;  // variables that outlive the call
  std::string cpp_name;
};

struct Program {
  Body module;
  std::deque<Procedure> procedures;
  std::deque<Record> records;
  int option_base = 0;
  bool uses_erl = false;
};

inline bool Expr::is_lvalue() const {
  const Expr& base = root();
  return base.form == Element || (base.form == Variable && base.symbol->role != Symbol::Constant);
}

inline const Expr& ungrouped(const Expr& expr) {
  return expr.form == Expr::Group ? ungrouped(expr.args[0]) : expr;
}

/// Whether an expression, or anything in it, passes the test.
template <class Test>
bool any_part(const Expr& expr, const Test& test) {
  if (test(expr)) return true;
  for (const Expr& part : expr.args) {
    if (any_part(part, test)) return true;
  }
  return false;
}

template <class Test>
bool any_part(const Statement& statement, const Test& test) {
  for (const Expr& arg : statement.args) {
    if (any_part(arg, test)) return true;
  }
  return false;
}

/// Calls `visit` with the module's body and a null pointer, then with each procedure's body and itself.
template <class AnyProgram, class Visit>
void for_each_body(AnyProgram& program, Visit visit) {
  visit(program.module, decltype(&program.procedures.front()){});
  for (auto& procedure : program.procedures) visit(procedure.body, &procedure);
}

}  // namespace retrace::porter
