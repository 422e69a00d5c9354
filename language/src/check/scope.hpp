// What the names in one body mean, and the checking of its expressions.
#pragma once

#include <unordered_map>

#include "sources.hpp"

namespace retrace::language {

/// Variables by key: the name in capitals, ( for an array, then the type's suffix unless AS declared it.
using SymbolTable = std::unordered_map<std::string, Symbol*>;

/// What all bodies have in common. The keys are names in capitals.
struct Globals {
  Program& program;
  SymbolTable variables{};
  SymbolTable constants{};
  std::unordered_map<std::string, Record*> records{};
  std::unordered_multimap<std::string, Procedure*> procedures{};
  std::unordered_map<std::string, const Statement*> only_declared{};  // by a DECLARE, with no procedure
  std::vector<const Expr*> library_routines{};                        // the names of those that are called
  Statement* declared_absolute = nullptr;  // its names are ABSOLUTE, then the parameters
  std::size_t constant_text_bytes = 0;
  bool is_complete = false;  // from then on, a new name makes no variable
};

class Scope {
 public:
  /// With a null procedure, the module's scope.
  Scope(Globals& globals, Procedure* procedure) : globals_(globals), procedure_(procedure) {}

  // scope.cpp: declarations
  void declare_signature();
  void declare_record(Statement& block);
  void declare_constant(const Declarator& declarator, Expr& value, const Statement& statement);
  /// A name in DIM, REDIM, COMMON, STATIC or SHARED.
  void declare_variable(Declarator& declarator, const Statement& statement);

  // expressions.cpp: expressions
  void check(Expr& expr);
  /// Also checks that the expression is the kind of argument that is wanted.
  void check(Expr& expr, Argument wanted);
  /// Checks the arguments, and gives the first of the rows that takes them.
  const Builtin& check_arguments(std::vector<Expr>& args, const std::vector<const Builtin*>& rows);
  void check_call(Expr& call, Procedure& callee);
  /// The left side of an assignment, or the counter of a FOR.
  void check_target(Expr& target);
  Procedure* find_procedure(const Expr& name, bool sub) const;

  // query.cpp
  void check_query(Expr& expr);

  // machine_code.cpp
  /// Checks a CALL of ABSOLUTE, of a procedure of QB.BI, or of one that is only DECLAREd. Returns false for
  /// any other.
  bool check_library_call(Statement& statement);

 private:
  Type declared_type(Declarator& declarator);
  Symbol* find_constant(const Expr& name) const;
  Symbol* find_variable(const Expr& name, bool array) const;
  Symbol* find_declared(const Declarator& declarator, const Type& type, bool in_module) const;
  Symbol& add_variable(const Expr& name, const Type& type, bool array, bool by_as, bool in_module);
  Symbol& share(Declarator& declarator, const Type& type);
  void dimension(Symbol& array, Declarator& declarator, const Statement& statement, bool was_known);
  bool uses_module_variables() const { return procedure_ == nullptr || procedure_->kind == Procedure::DefFn; }

  void resolve(Expr& expr, Argument wanted);
  void resolve_name(Expr& name);
  bool resolve_dotted_name(Expr& name);
  void resolve_variable(Expr& name, bool array);
  void resolve_whole_array(Expr& name);
  void check_field(Expr& field);
  void check_builtin(Expr& call);
  bool is_whole_array(const Expr& argument) const;
  void check_argument(Expr& argument, const Symbol& parameter, const Procedure& callee);

  void imply_types(Expr& expr) const;

  bool check_library_function(Expr& call);
  std::optional<Expr> excuse_for(const Expr& call, std::string_view kind);
  void check_absolute(Expr& call);
  Type check_passed(Expr& argument, Declarator* declared);

  Globals& globals_;
  Procedure* procedure_;
  SymbolTable variables_;  // a procedure's own
  SymbolTable constants_;
};

/// All of a program's scopes, which it keeps for a debugger's questions.
struct Names {
  explicit Names(Program& program) : globals{program} {}
  Scope& scope_of(const Procedure* procedure);

  Globals globals;
  Scope module{globals, nullptr};
  std::deque<Scope> procedures;
};

/// The type that a name's suffix, or else DEFtype, gives it.
Type implied_type(const Expr& name);

inline bool is_passed_as_copy(const Expr& lvalue) {
  return lvalue.root().form == Expr::Element || lvalue.type.length > 0;
}

}  // namespace retrace::language
