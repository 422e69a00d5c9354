#include "interpreter/image_call_stack.hpp"

#include <algorithm>

#include "interpreter/line_values.hpp"

namespace retrace::interpreter {
namespace {

const Body& body_of(const Program& program, const Routine& routine) {
  return routine.procedure != nullptr ? routine.procedure->body : program.module;
}

std::string name_of(const Program& program, const Activation& call) {
  const bool is_module = call.routine.procedure == nullptr;
  if (call.outer == nullptr) return "module";
  if (!is_module && call.outer->locals != call.locals) return heading_of(call.routine.procedure);
  const Statement& label = body_of(program, call.routine).statements.at(call.entry);
  const bool is_handler = label.kind == Statement::Label && label.targets[0].label->handles_errors;
  return std::string(is_handler ? "ON ERROR GOTO " : "GOSUB ").append(label.text);
}

// With its suffix, a name means the same whatever DEFtype says.
std::string expression_for(const Symbol& symbol) {
  std::string text = symbol.role == Symbol::Result ? symbol.owner->name.text : symbol.name;
  if (symbol.type.has_suffix()) text += type_suffixes[symbol.type.kind];
  return symbol.is_array ? text + "()" : text;
}

}  // namespace

std::string heading_of(const Procedure* procedure) {
  if (procedure == nullptr) return {};
  static constexpr std::array words{"SUB ", "FUNCTION ", "DEF "};
  return words[procedure->kind] + spelling(procedure->name);
}

std::vector<CallStack::Call> ImageCallStack::calls() const {
  std::vector<Call> calls;
  Place place = detail::meter.place;
  for (const Activation* call = innermost_; call != nullptr; call = call->outer)
    calls.push_back({name_of(image_->program, *call), std::exchange(place, call->called_from)});
  return calls;
}

std::vector<std::pair<int, std::string>> ImageCallStack::files() const {
  std::vector<std::pair<int, std::string>> files;
  for (const SourceFile& file : image_->program.files)
    files.emplace_back(image_->place_of({static_cast<int>(files.size())}).file(), file.name);
  return files;
}

const Statement* ImageCallStack::first_statement_from(Place line) const {
  const auto found = image_->line_starts.lower_bound({line.file(), line.line()});
  if (found == image_->line_starts.end() || found->first.first != line.file()) return nullptr;
  const Position at = found->second->at;
  const auto lies_between = [&](const Procedure& procedure) {
    const Position heading = procedure.name.at;
    return heading.file == at.file && heading.line > line.line() && heading.line <= at.line;
  };
  return at.line == line.line() || std::ranges::none_of(image_->program.procedures, lies_between)
             ? found->second
             : nullptr;
}

const Activation& ImageCallStack::activation(int call) const {
  const Activation* found = innermost_;
  for (; found != nullptr && call > 0; --call) found = found->outer;
  if (found == nullptr || call < 0) throw Refusal("There is no such call under way");
  return *found;
}

const Query& ImageCallStack::query(const Routine& routine, const std::string& text) {
  const Context context{*image_, image_->routines.at(routine.procedure)};
  return queries_[&routine].try_emplace(text, context, text).first->second;
}

std::vector<CallStack::Variable> ImageCallStack::variables(int call, Reach reach) {
  const Activation& chosen = activation(call);
  if (reach == Reach::shared && chosen.routine.procedure == nullptr) return {};
  std::vector<Variable> variables;
  for (const Symbol& symbol :
       (reach == Reach::own ? body_of(image_->program, chosen.routine) : image_->program.module).symbols) {
    if (symbol.role == Symbol::Constant) continue;
    try {
      const Query& found = query(chosen.routine, expression_for(symbol));
      if (found.expr().symbol == &symbol) variables.push_back(found.variable(chosen.locals));
    } catch (const Refusal&) {  // a procedure sees only some of the module's variables
    }
  }
  return variables;
}

std::vector<CallStack::Variable> ImageCallStack::parts(int call, const std::string& expression, int first,
                                                       int count) {
  return query(activation(call).routine, expression).parts(activation(call).locals, first, count);
}

CallStack::Variable ImageCallStack::evaluate(int call, const std::string& expression) {
  return query(activation(call).routine, expression).variable(activation(call).locals);
}

bool ImageCallStack::holds(const std::string& condition) {
  return query(activation(0).routine, condition).holds(activation(0).locals);
}

void ImageCallStack::assign(int call, const std::string& variable, const std::string& expression) {
  const Activation& chosen = activation(call);
  query(chosen.routine, variable).assign(chosen.locals, query(chosen.routine, expression));
}

CallStack::Watch ImageCallStack::watch(int call, const std::string& expression) {
  const Routine& routine = activation(call).routine;
  query(routine, expression);
  return {heading_of(routine.procedure), expression};
}

const Query* ImageCallStack::query_for(const Watch& watch) {
  const auto known = std::ranges::find(watched_, watch, &decltype(watched_)::value_type::first);
  if (known != watched_.end()) return known->second;
  const Query*& found = watched_.emplace_back(watch, nullptr).second;
  try {
    for (const auto& [procedure, routine] : image_->routines) {
      if ((procedure == nullptr || !procedure->is_machine_code) && heading_of(procedure) == watch.routine)
        found = &query(routine, watch.expression);
    }
  } catch (const Refusal&) {  // it belongs to another program of a CHAIN
  }
  return found;
}

std::optional<CallStack::Sample> ImageCallStack::sample(const Watch& watch) {
  const Query* const watched = query_for(watch);
  if (watched == nullptr) return std::nullopt;
  const Activation* call = watched->needs_locals() ? innermost_ : nullptr;
  while (call != nullptr && &call->routine != &watched->routine()) call = call->outer;
  if (call == nullptr && watched->needs_locals()) return std::nullopt;
  const Locals locals = call != nullptr ? call->locals : nullptr;
  try {
    auto bytes = watched->bytes(locals);
    return bytes ? std::optional(Sample{locals, std::move(*bytes)}) : std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

}  // namespace retrace::interpreter
