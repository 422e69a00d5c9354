#include "analysis.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "builtins.hpp"
#include "scope.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

using LabelTable = std::unordered_map<std::string, Label*>;

[[noreturn]] void unportable(Position at, std::string_view what) {
  throw SourceError{at, fmt::format("cannot port {}", what)};
}

template <class Check>
void attempt(Sources& sources, Check check) {
  try {
    check();
  } catch (const SourceError& error) {
    sources.report(error);
  }
}

LabelTable collect_labels(Body& body, Sources& sources) {
  LabelTable labels;
  int line_number = 0;
  for (Statement& statement : body.statements) {
    if (statement.kind == Statement::Label) {
      Label& label = body.labels.emplace_back(
          Label{statement.text, static_cast<int>(&statement - body.statements.data())});
      statement.targets.push_back({statement.text, statement.at, &label});
      if (!labels.emplace(to_upper(label.name), &label).second)
        sources.report({statement.at, "Duplicate label: " + label.name});
      const bool counts =
          label.name.size() <= 5 && std::all_of(label.name.begin(), label.name.end(), is_digit);
      if (counts) line_number = std::stoi(label.name);
    }
    statement.line_number = line_number;
  }
  return labels;
}

bool names_serial_port(const Expr& name) {
  if (name.form == Expr::Binary || name.form == Expr::Group) return names_serial_port(name.args[0]);
  if (name.form == Expr::Variable && name.symbol->definition != nullptr)
    return names_serial_port(*name.symbol->definition);
  const std::string text = to_upper(name.text);
  return name.form == Expr::String && text.size() > 4 && text.starts_with("COM") && is_digit(text[3]) &&
         text[4] == ':';
}

/// Checks the statements of one body.
class Checker {
 public:
  Checker(Globals& globals, Procedure* procedure)
      : globals_(globals),
        scope_(globals, procedure),
        body_(procedure != nullptr ? procedure->body : globals.program.module) {}

  Scope& scope() { return scope_; }

  void check(Statement& statement) {
    auto& args = statement.args;
    switch (statement.kind) {
      case Statement::OptionBase: globals_.program.option_base = statement.text == "1"; return;
      case Statement::Dim:
      case Statement::Redim:
      case Statement::Shared:
      case Statement::Static:
      case Statement::Common:
        for (Declarator& declarator : statement.names) scope_.declare_variable(declarator, statement);
        return;
      case Statement::Const:
        for (std::size_t i = 0; i < args.size(); ++i)
          scope_.declare_constant(statement.names[i], args[i], statement);
        return;
      case Statement::TypeBlock: return scope_.declare_record(statement);
      case Statement::Assign: return assignment(args[0], args[1]);
      case Statement::Builtin: return builtin(statement);
      case Statement::Call: return call(args[0]);
      case Statement::For: return loop(statement);
      case Statement::Next: return next(statement);
      case Statement::Select: return scope_.check(args[0], 'x');
      case Statement::Case: return select_case(statement);
      case Statement::Run:
        if (!args.empty())
          unportable(statement.at, "RUN with a file: a port is one program, and cannot load another");
        return;
      case Statement::OnEvent:
        if (statement.text == "COM") unportable(statement.at, "ON COM: Retrace has no serial ports");
        [[fallthrough]];
      default:
        for (Expr& arg : args) scope_.check(arg, arg.wanted != 0 ? arg.wanted : 'n');
    }
  }

 private:
  void assignment(Expr& target, Expr& value) {
    scope_.check_target(target);
    if (target.type.kind != Type::User) return scope_.check(value, target.type.is_number() ? 'n' : 's');
    scope_.check(value);
    if (value.type != target.type) {
      throw SourceError{value.at, "Type mismatch: expected a variable of TYPE " + target.type.record->name};
    }
  }

  void builtin(Statement& statement) {
    const BuiltinStatement& form = *statement.builtin;
    auto& args = statement.args;
    if (form.trait == BuiltinStatement::Unportable) unportable(statement.at, form.cpp);
    for (Expr& arg : args) scope_.check(arg, arg.wanted);
    const auto require = [](bool condition, const Expr& culprit, std::string_view what) {
      if (!condition) throw SourceError{culprit.at, fmt::format("Type mismatch: {}", what)};
    };
    if (form.cpp == "READ" || form.cpp.starts_with("INPUT")) {
      for (const Expr& arg : args)
        require(arg.type.kind != Type::User, arg, "name the elements of a record one by one");
    } else if (form.cpp == "SWAP") {
      require(args[0].type.kind == args[1].type.kind && args[0].type.record == args[1].type.record, args[1],
              "SWAP needs two variables of one type");
    } else if (form.cpp == "LSET") {
      require(!args[0].type.is_number() && args[0].type.kind == args[1].type.kind, args[0],
              "LSET needs two strings or two records");
    } else if (form.cpp == "FIELD") {
      for (const Expr& arg : args) require(arg.type.length == 0, arg, "FIELD takes no fixed strings");
    } else if (form.cpp == "PAINT" && args.size() == 4) {
      require(args[1].type.kind == Type::String, args[3], "PAINT takes a background only with a tile");
    } else if (form.cpp == "WIDTH" && !args.empty()) {
      require(args[0].type.kind != Type::String || args.size() == 2, args[0],
              "a device's name needs a width after it");
    } else if (form.cpp == "OPEN" && std::any_of(args.begin(), args.end(), names_serial_port)) {
      unportable(statement.at, "OPEN \"COM\": Retrace has no serial ports");
    }
  }

  void call(Expr& name) {
    if (Procedure* sub = scope_.find_procedure(name, true)) return scope_.check_call(name, *sub);
    const std::string key = to_upper(name.text);
    if (key == "ABSOLUTE") unportable(name.at, "CALL ABSOLUTE: Retrace runs no machine code");
    if (key == "INTERRUPT" || key == "INTERRUPTX" || key == "INT86OLD" || key == "INT86XOLD") {
      unportable(name.at, "CALL " + key + ": Retrace runs no DOS or BIOS code");
    }
    throw SourceError{
        name.at, "Subprogram not defined: " + spelling(name) + " is no statement and no SUB of this program"};
  }

  void loop(Statement& statement) {
    Expr& counter = statement.args[0];
    scope_.check_target(counter);
    if (!counter.type.is_number()) throw SourceError{counter.at, "Type mismatch: FOR counts with a number"};
    for (std::size_t i = 1; i < statement.args.size(); ++i) scope_.check(statement.args[i], 'n');
  }

  void next(Statement& statement) {
    if (statement.args.empty() || statement.opener < 0) return;
    const Expr& counter = body_.statements[statement.opener].args[0];
    Expr& named = statement.args[0];
    scope_.check_target(named);
    if (counter.symbol != nullptr && named.symbol != counter.symbol) {
      throw SourceError{named.at, fmt::format("NEXT without FOR: the open loop, from line {}, counts with {}",
                                              counter.at.line, spelling(counter))};
    }
    statement.args.clear();
  }

  void select_case(Statement& statement) {
    const Type selector = statement.opener < 0 ? Type{} : body_.statements[statement.opener].args[0].type;
    for (Expr& test : statement.args)
      scope_.check(test, selector.is_number() ? 'n' : selector.kind == Type::String ? 's' : 'x');
  }

  Globals& globals_;
  Scope scope_;
  Body& body_;
};

/// Handlers, traps, DATA and the places where RESUME, RETURN and RUN go are all in the module.
void resolve_targets(Body& body, const LabelTable& own, const LabelTable& module, Sources& sources) {
  for (Statement& statement : body.statements) {
    const auto kind = statement.kind;
    if (kind == Statement::Label) continue;
    const bool local = kind == Statement::Goto || kind == Statement::Gosub || kind == Statement::OnGoto ||
                       kind == Statement::OnGosub;
    for (Target& target : statement.targets) {
      const std::string key = to_upper(target.name);
      const LabelTable &right = local ? own : module, &wrong = local ? module : own;
      if (const auto found = right.find(key); found != right.end()) {
        target.label = found->second;
      } else {
        const auto* hint = !wrong.contains(key) ? ""
                           : local              ? " (a jump cannot leave its procedure)"
                                                : " (it must be outside any procedure)";
        sources.report({target.at, "Label not defined: " + target.name + hint});
      }
    }
  }
}

void collect_procedures(Globals& globals, Sources& sources) {
  const Scope module(globals, nullptr);
  for (Procedure& procedure : globals.program.procedures) {
    const Procedure* rival = module.find_procedure(procedure.name, procedure.kind == Procedure::Sub);
    if (rival != nullptr &&
        (rival->kind != Procedure::DefFn || implied_type(rival->name) == implied_type(procedure.name))) {
      sources.report({procedure.name.at, "Duplicate definition: " + spelling(procedure.name)});
    } else {
      globals.procedures.emplace(to_upper(procedure.name.text), &procedure);
    }
  }
  for (const Statement& statement : globals.program.module.statements) {
    if (statement.kind != Statement::Declare || statement.text != "FUNCTION") continue;
    const std::string key = to_upper(statement.names[0].name.text);
    if (!globals.procedures.contains(key)) globals.declared_functions.insert(key);
  }
}

}  // namespace

void analyse(Program& program, Sources& sources) {
  Globals globals{program};
  collect_procedures(globals, sources);
  Checker module(globals, nullptr);
  std::deque<Checker> procedures;

  // Constants and types come first, since calls in the module need the procedures' parameters.
  const auto is_early = [](const Statement& each) {
    return each.kind == Statement::Const || each.kind == Statement::TypeBlock;
  };
  const auto errors_before = sources.count_errors();
  for (Statement& statement : program.module.statements) {
    if (is_early(statement)) attempt(sources, [&] { module.check(statement); });
  }
  for (Procedure& procedure : program.procedures) {
    attempt(sources, [&] { procedures.emplace_back(globals, &procedure).scope().declare_signature(); });
  }
  if (sources.count_errors() > errors_before) return;  // every use of these names would be blamed too

  const LabelTable module_labels = collect_labels(program.module, sources);
  resolve_targets(program.module, module_labels, module_labels, sources);
  for (Statement& statement : program.module.statements) {
    if (!is_early(statement)) attempt(sources, [&] { module.check(statement); });
  }
  for (std::size_t i = 0; i < procedures.size(); ++i) {
    Body& body = program.procedures[i].body;
    resolve_targets(body, collect_labels(body, sources), module_labels, sources);
    for (Statement& statement : body.statements) attempt(sources, [&] { procedures[i].check(statement); });
    program.procedures[i].checked = true;
  }
}

}  // namespace retrace::porter
