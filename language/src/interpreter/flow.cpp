#include "interpreter/flow.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/blocks.hpp"
#include "interpreter/calls.hpp"
#include "interpreter/expressions.hpp"
#include "interpreter/image_inspector.hpp"
#include "interpreter/jumps.hpp"
#include "interpreter/places.hpp"
#include "interpreter/shortcut_compiler.hpp"
#include "interpreter/statements.hpp"

namespace retrace::interpreter {
namespace {

bool is_branch(const Statement& statement) {
  return statement.kind == Statement::ElseIf || statement.kind == Statement::Else ||
         statement.kind == Statement::Case;
}

/// A branch of IF or SELECT is reached in two ways: to be tested, or from the end of the branch before.
struct Destination {
  int statement;
  bool to_test = false;
};

/// What a statement does, and where each of its exits leads. One with no action only passes control on.
struct CompiledStatement {
  Action action;
  std::vector<Destination> exits;
  std::unique_ptr<Shortcut> shortcut{};
};

class BodyCompiler {
 public:
  BodyCompiler(const Context& context, const Body& body, const Procedure* procedure)
      : context_(context),
        statements_(body.statements),
        procedure_(procedure),
        end_(static_cast<int>(statements_.size())) {}

  void run() {
    find_branches();
    for (int i = 0; i < end_; ++i) add(statements_[i].at, statements_[i].line_number, traced_statement(i));
    const bool is_module = procedure_ == nullptr;
    add(context_.image.program.end(), 0, {is_module ? action([](Locals) {}) : Action(), {{end_ + 1}}});
    link();
  }

 private:
  void find_branches() {
    std::unordered_map<int, int> latest;  // by opener
    for (int i = 0; i < end_; ++i) {
      const Statement& statement = statements_[i];
      const bool closes = statement.kind == Statement::EndIf || statement.kind == Statement::EndSelect;
      if (!closes && (!is_branch(statement) || statement.after_else)) continue;
      next_branch_[std::exchange(latest.try_emplace(statement.opener, statement.opener).first->second, i)] =
          i;
    }
  }

  /// It can also stop at what only passes control on, such as WEND. STOP is left to the debugger.
  void prepare_for_debugger(const Statement& statement, CompiledStatement& compiled) {
    const bool passes_control = (statement.is_block_part() && !statement.one_line) || statement.is_exit() ||
                                statement.kind == Statement::Goto;
    const bool is_stop = statement.builtin != nullptr && statement.builtin->id == Builtin::Id::stop;
    if (is_stop || (passes_control && !compiled.action)) compiled.action = action([](Locals) {});
    const Place place = context_.image.place_of(statement.at);
    if (compiled.action) context_.image.line_starts.try_emplace({place.file(), place.line()}, &statement);
  }

  CompiledStatement traced_statement(int i) {
    CompiledStatement compiled = compiled_statement(i);
    const Hooks& hooks = context_.image.hooks;
    const Statement& statement = statements_[i];
    if (hooks.is_debugger) prepare_for_debugger(statement, compiled);
    if (!compiled.action || !hooks.before) return compiled;
    compiled.action = [&hooks, &statement, &inspector = *context_.routine.inspector,
                       untraced = std::move(compiled.action),
                       shortcut = std::move(compiled.shortcut)](Locals locals) {
      hooks.before(statement, inspector.depth());
      int exit = shortcut ? shortcut->run(locals).exit : Shortcut::gave_up;
      if (exit == Shortcut::gave_up) exit = untraced(locals);
      if (hooks.after) hooks.after();
      return exit;
    };
    return compiled;
  }

  CompiledStatement compiled_statement(int i) {
    const Statement& statement = statements_[i];
    const Statement& opener = statement.opener >= 0 ? statements_[statement.opener] : statement;
    const Destination next{i + 1}, past_block{opener.closer + 1};
    if (statement.kind == Statement::For || statement.kind == Statement::Select)
      states_[i] = add_block_state(context_, statement);
    if (statement.after_else) return {{}, {past_block}};
    if (procedure_ != nullptr && procedure_->one_line)
      return {compile_one_line_function(context_, *procedure_), {next}};
    switch (statement.kind) {
      case Statement::Assign:
        return {compile_simple(context_, statement), {next}, compile_shortcut(context_, statement)};
      case Statement::If:
      case Statement::ElseIf: return test(statement, next, {next_branch_.at(i), true});
      case Statement::Select: return {compile_select(context_, statement, states_.at(i)), {next}};
      case Statement::Case:
        if (statement.args.empty()) return {{}, {next}};
        return {compile_case(context_, opener, statement, states_.at(statement.opener)),
                {next, {next_branch_.at(i), true}}};
      case Statement::For: return {compile_for(context_, statement, states_.at(i)), {next, past_block}};
      case Statement::Next:
        return {compile_next(context_, opener, states_.at(statement.opener)), {{statement.opener + 1}, next}};
      case Statement::Do:
      case Statement::While:
        if (!statement.args.empty()) return test(statement, next, past_block);
        return {statements_[statement.closer].args.empty() ? action([](Locals) { qb::FOREVER(); }) : Action(),
                {next}};
      case Statement::Loop:
      case Statement::Wend:
        if (statement.args.empty()) return {{}, {{statement.opener}}};
        return test(statement, {statement.opener}, next);
      case Statement::ExitFor:
      case Statement::ExitDo: return {{}, {past_block}};
      case Statement::ExitProcedure: return {{}, {{end_}}};
      case Statement::Goto: return jump(i, statement.targets[0].label->statement);
      case Statement::OnGoto: return computed_jump(statement, next);
      case Statement::Return: return {compile_jump(context_, statement), {{end_ + 1}}};
      default:
        return {
            statement.may_jump() ? compile_jump(context_, statement) : compile_simple(context_, statement),
            {next}};
    }
  }

  CompiledStatement test(const Statement& statement, Destination if_true, Destination if_false) const {
    if (statement.until) std::swap(if_true, if_false);
    return {compile_condition(context_, statement.args[0]),
            {if_true, if_false},
            compile_shortcut(context_, statement)};
  }

  /// Only a jump backwards takes time.
  static CompiledStatement jump(int from, int to) {
    return {to < from ? action([](Locals) { qb::detail::jump(); }) : Action(), {{to}}};
  }

  CompiledStatement computed_jump(const Statement& statement, Destination next) const {
    std::vector<Destination> exits{next};
    for (const Target& target : statement.targets) exits.push_back({target.label->statement});
    Action choose = [which = NumberClosure(context_, statement.args[0]),
                     count = std::ssize(exits)](Locals locals) {
      const int index = qb::ON_INDEX(which(locals));
      return index < count ? index : 0;
    };
    return {std::move(choose), std::move(exits)};
  }

  void add(Position at, int line_number, CompiledStatement compiled_statement) {
    auto& steps = context_.routine.steps;
    steps_.push_back(compiled_statement.action
                         ? &steps.emplace_back(Step{std::move(compiled_statement.action),
                                                    std::move(compiled_statement.shortcut),
                                                    {},
                                                    nullptr,
                                                    context_.image.place_of(at),
                                                    line_number})
                         : nullptr);
    exits_.push_back(std::move(compiled_statement.exits));
  }

  int resumption(int failed) const {
    const Statement& statement = statements_[failed];
    if (statement.kind == Statement::Select) return statement.closer;
    return statement.resumes_at >= 0 ? statement.resumes_at : failed + 1;
  }

  /// Links the steps from last to first. A statement with no step leads forwards, or back to one that has a
  /// step, so its target is always known by then.
  void link() {
    auto& entries = context_.routine.entries;
    entries.assign(steps_.begin(), steps_.end());
    entries.push_back(nullptr);
    std::vector<const Step*> tests = entries;
    const auto step_at = [&](Destination to) { return (to.to_test ? tests : entries)[to.statement]; };
    for (int i = end_; i >= 0; --i) {
      if (steps_[i] == nullptr) entries[i] = tests[i] = step_at(exits_[i][0]);
      if (i == end_ || !is_branch(statements_[i])) continue;
      const int opener = statements_[i].opener;
      const bool is_first_case = statements_[i].kind == Statement::Case && next_branch_.at(opener) == i;
      if (!is_first_case) entries[i] = entries[statements_[opener].closer];
    }
    for (int i = 0; i <= end_; ++i) {
      if (steps_[i] == nullptr) continue;
      for (const Destination exit : exits_[i]) steps_[i]->exits.push_back(step_at(exit));
      steps_[i]->next = steps_[i]->exits[0];
      steps_[i]->after_error = entries[i < end_ ? resumption(i) : i + 1];
      if (steps_[i]->shortcut) link_shortcut(*steps_[i]);
    }
  }

  static void link_shortcut(const Step& step) {
    step.shortcut->step = &step;
    std::ranges::transform(step.exits, step.shortcut->next.begin(),
                           [](const Step* next) { return next != nullptr ? next->shortcut.get() : nullptr; });
  }

  const Context& context_;
  const std::vector<Statement>& statements_;
  const Procedure* procedure_;
  int end_;
  std::unordered_map<int, int> next_branch_;     // or else the block's closer
  std::unordered_map<int, std::size_t> states_;  // by opener
  std::vector<Step*> steps_;                     // by statement, like the exits
  std::vector<std::vector<Destination>> exits_;
};

}  // namespace

void compile_body(const Context& context, const Body& body, const Procedure* procedure) {
  for (const Symbol& symbol : body.symbols) {
    if (!symbol.addressed || symbol.is_array || symbol.outlives_calls()) continue;
    context.routine.addressed.emplace_back(
        [where = Location(context, symbol), element = element_of(symbol.type)](Locals locals) {
          return qb::VariableRef(where(locals), element.size, element.type);
        });
  }
  BodyCompiler(context, body, procedure).run();
}

}  // namespace retrace::interpreter
