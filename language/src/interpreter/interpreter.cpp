#include <retrace/language/interpreter.hpp>
#include <retrace/language/words.hpp>

#include <retrace/runtime/advice.hpp>
#include <retrace/runtime/bare_runtime.hpp>
#include <retrace/runtime/common.hpp>
#include "interpreter/expressions.hpp"
#include "interpreter/flow.hpp"
#include "interpreter/image_inspector.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {
namespace {

void load_data(const Body& module) {
  for (const Statement& statement : module.statements) {
    if (statement.kind == Statement::Data) qb::DATA(in_code_page(trim(statement.text)));
    if (statement.kind == Statement::Label && statement.targets[0].label->restored)
      qb::DATA_LABEL(statement.text.c_str());
  }
}

void take_common(const ProgramImage& image) {
  std::vector<qb::detail::CommonItem> items;
  for (const Symbol* symbol : image.program.common) {
    void* place = image.globals->data() + image.offsets.at(symbol);
    const auto [type, size] = element_of(symbol->type);
    items.push_back(symbol->is_array ? qb::detail::CommonItem(at<Array>(place))
                                     : qb::VariableRef(place, size, type));
    if (qb::detail::receive_common(items.back())) continue;
    detail::meter.place = image.place_of(symbol->declaration->at);
    qb::detail::raise(qb::error::type_mismatch,
                      symbol->name + " is item " + std::to_string(items.size()) +
                          " of COMMON, which the program before declared otherwise");
  }
  qb::detail::declare_common(items);
}

// It is not inside the `try`, where a page would make each call by way of JavaScript.
[[gnu::noinline]] void run_from(const Step*& running, Locals locals) {
  for (const Step* step = running; step != nullptr; step = step->after(step->action(locals))) {
    if (step->shortcut) {
      const auto [last, exit] = step->shortcut->run(locals);
      step = exit == Shortcut::gave_up ? last->step : last->step->after(exit);
      if (step == nullptr) {
        detail::meter.place = last->step->place;
        return;
      }
    }
    running = step;
    detail::meter.place = step->place;
  }
}

}  // namespace

ProgramImage::ProgramImage(const Program& checked, ImageInspector& inspector, std::vector<int> numbers,
                           Hooks given_hooks)
    : program(checked), file_numbers(std::move(numbers)), hooks(std::move(given_hooks)) {
  const auto lay_out = [&](const Body& body, const Procedure* procedure) {
    Routine& routine = routines[procedure];
    routine.procedure = procedure;
    routine.inspector = &inspector;
    routine.recovers_in_place = program.recovers_in_place() && (procedure == nullptr || !procedure->one_line);
    for (const Symbol& symbol : body.symbols) {
      if (symbol.role == Symbol::Constant) continue;
      StorageLayout& layout = symbol.outlives_calls() ? global_layout : routine.locals;
      offsets[&symbol] = symbol.role == Symbol::Parameter ? layout.add<void*>() : layout.add(symbol);
      if (symbol.role == Symbol::Parameter && !symbol.is_array)
        copies[&symbol] = {layout.add(symbol), layout.add<ResolvedVariable>()};
    }
  };
  for_each_body(program, lay_out);
  for (const Procedure& call : program.machine_code) lay_out(call.body, &call);
  globals = std::make_unique<StorageBlock>(global_layout);
  for_each_body(program, [this](const Body& body, const Procedure* procedure) {
    compile_body({*this, routines[procedure]}, body, procedure);
  });
}

void Routine::run(Locals locals_now, int statement) const {
  const auto call_deeper = qb::detail::process().call_deeper;
  if (call_deeper == nullptr) return run_steps(locals_now, statement);
  call_deeper([&] { run_steps(locals_now, statement); });
}

void Routine::run_steps(Locals locals_now, int statement) const {
  const ImageInspector::Visit visit(*this, locals_now, statement);
  for (const Step* step = entries[statement]; step != nullptr;) {
    try {
      return run_from(step, locals_now);
    } catch (const qb::Error& error) {
      inspector->note_error(error);
      if (!recovers_in_place) throw;
      qb::AT(step->line_number);
      if (!qb::detail::recover(error)) step = step->after_error;
    }
  }
}

Interpreter::Interpreter(const Program& program, std::vector<int> file_numbers, Hooks hooks)
    : inspector_(std::make_unique<ImageInspector>()),
      image_(
          std::make_unique<ProgramImage>(program, *inspector_, std::move(file_numbers), std::move(hooks))) {
  inspector_->inspect(*image_);
}

Interpreter::~Interpreter() = default;

Inspector& Interpreter::inspector() { return *inspector_; }

void Interpreter::run() {
  const auto size = static_cast<int>(image_->global_layout.size());
  const qb::Addressable globals(qb::VariableRef(image_->globals->data(), size, qb::Type::Record));
  const Routine& module = image_->routines.at(nullptr);
  const StorageBlock locals(module.locals);
  take_common(*image_);
  load_data(image_->program.module);
  qb::detail::run_module(EntryPoint(module, locals.data()).body());
}

}  // namespace retrace::interpreter
