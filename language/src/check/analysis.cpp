#include "check/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>
#include "check/statements.hpp"

namespace retrace::language {
namespace {

using LabelTable = std::unordered_map<std::string, Label*>;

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

void note_use(Label& label, Statement::Kind kind) {
  label.jumped_to |= kind == Statement::Goto || kind == Statement::OnGoto;
  label.called |= kind == Statement::Gosub || kind == Statement::OnGosub || kind == Statement::OnEvent;
  label.handles_errors |= kind == Statement::OnError;
  label.returned_to |= kind == Statement::Resume || kind == Statement::Return || kind == Statement::Run;
  label.restored |= kind == Statement::Restore;
}

/// Records which features a statement uses, in the program and in its procedure.
void note_features(const Statement& statement, Program& program, Procedure* procedure) {
  const auto kind = statement.kind;
  const bool has_target = !statement.targets.empty();
  if (kind == Statement::OptionBase) program.option_base = statement.text == "1";
  program.handles_errors |= kind == Statement::OnError && has_target;
  program.has_traps |= kind == Statement::OnEvent && has_target;
  program.resumes_in_place |= kind == Statement::ResumeNext || (kind == Statement::Resume && !has_target);
  const std::string_view keyword = statement.builtin != nullptr ? statement.builtin->keyword() : "";
  program.starts_other_programs |= keyword == "CHAIN" || keyword == "RUN";
  if (procedure == nullptr) return;
  procedure->has_subroutines |=
      kind == Statement::Gosub || kind == Statement::OnGosub || (kind == Statement::Return && !has_target);
}

void count_inline_parts(Procedure& function) {
  for_each_part(function.body.statements[0], [&](const Expr& part) {
    function.inline_parts += 1 + (part.procedure != nullptr ? part.procedure->inline_parts : 0);
    if (function.inline_parts <= limits::inline_parts) return;
    function.inline_parts = 0;  // so that its callers get no error too
    throw SourceError{function.name.at,
                      fmt::format("Expression too complex: with the functions that it calls, "
                                  "it has more parts than the limit of {}",
                                  limits::inline_parts)};
  });
}

void resolve_run_target(Statement& run, const LabelTable& labels) {
  if (!run.targets.empty() && labels.contains(to_upper(run.targets[0].name))) run.args.clear();
  if (run.args.empty()) return;
  run.targets.clear();
  run.kind = Statement::Builtin;
  run.builtin = statements_named("RUN").data();
}

/// Handlers, traps, DATA and the places where RESUME, RETURN and RUN go are all in the module.
void resolve_targets(Body& body, const LabelTable& own, const LabelTable& module, Sources& sources) {
  for (Statement& statement : body.statements) {
    if (statement.kind == Statement::Run) resolve_run_target(statement, module);
    const auto kind = statement.kind;
    if (kind == Statement::Label) continue;
    const bool local = kind == Statement::Goto || kind == Statement::Gosub || kind == Statement::OnGoto ||
                       kind == Statement::OnGosub;
    for (Target& target : statement.targets) {
      const std::string key = to_upper(target.name);
      const LabelTable &right = local ? own : module, &wrong = local ? module : own;
      if (const auto found = right.find(key); found != right.end()) {
        target.label = found->second;
        note_use(*target.label, kind);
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
  for (Statement& statement : globals.program.module.statements) {
    if (statement.kind != Statement::Declare) continue;
    const std::string key = to_upper(statement.names[0].name.text);
    if (key == "ABSOLUTE") globals.declared_absolute = &statement;
    if (!globals.procedures.contains(key)) globals.only_declared.emplace(key, &statement);
  }
}

void warn_of_library(const Globals& globals, Sources& sources) {
  constexpr std::size_t most_named = 4;
  const auto& called = globals.library_routines;
  if (called.empty()) return;
  std::vector<std::string> names;
  for (const Expr* name : std::span(called).first(std::min(called.size(), most_named)))
    names.push_back(spelling(*name));
  if (called.size() > most_named) names.back() += fmt::format(" and {} more", called.size() - most_named);
  sources.warn(Sources::library,
               {called[0]->at, fmt::format("{}: DECLAREd, but not in this program. Retrace cannot load a "
                                           "compiled library or another module, so a call is an error",
                                           join(names))});
}

}  // namespace

void analyse(Program& program, Sources& sources) {
  program.names = std::make_shared<Names>(program);
  Globals& globals = program.names->globals;
  Scope& module = program.names->module;
  std::deque<Scope>& scopes = program.names->procedures;
  collect_procedures(globals, sources);
  const auto check = [&](Statement& statement, Procedure* procedure, Scope& scope) {
    note_features(statement, program, procedure);
    const Body& body = procedure != nullptr ? procedure->body : program.module;
    attempt(sources, [&] { check_statement(statement, body, scope); });
    if (uses_serial_port(statement)) {
      sources.warn(Sources::serial_port, {statement.at,
                                          "Retrace has no serial ports: nothing arrives there, and "
                                          "opening one is error 68, Device unavailable"});
    }
  };

  // Constants and types come first, since calls in the module need the procedures' parameters.
  const auto is_early = [](const Statement& each) {
    return each.kind == Statement::Const || each.kind == Statement::TypeBlock;
  };
  const auto errors_before = sources.count_errors();
  for (Statement& statement : program.module.statements) {
    if (is_early(statement)) check(statement, nullptr, module);
  }
  for (Procedure& procedure : program.procedures) {
    attempt(sources, [&] { scopes.emplace_back(globals, &procedure).declare_signature(); });
  }
  // Every use of these names would be reported as an error too.
  if (sources.count_errors() > errors_before) return;

  const LabelTable module_labels = collect_labels(program.module, sources);
  resolve_targets(program.module, module_labels, module_labels, sources);
  for (Statement& statement : program.module.statements) {
    if (!is_early(statement)) check(statement, nullptr, module);
  }
  for (std::size_t i = 0; i < scopes.size(); ++i) {
    Procedure& procedure = program.procedures[i];
    resolve_targets(procedure.body, collect_labels(procedure.body, sources), module_labels, sources);
    for (Statement& statement : procedure.body.statements) check(statement, &procedure, scopes[i]);
    if (procedure.one_line) attempt(sources, [&] { count_inline_parts(procedure); });
    procedure.checked = true;
  }
  globals.is_complete = true;
  if (sources.failed()) return;
  warn_of_library(globals, sources);
  attempt(sources, [&] { measure_storage(program); });
  program.uses_addresses |= !program.machine_code.empty();
  program.adapter = adapter_for(program);
}

}  // namespace retrace::language
