#include "interpreter/calls.hpp"

#include <forward_list>

#include "interpreter/expressions.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {
namespace {

/// Passes one argument: it reads the caller's locals, and writes to the callee's.
using Transfer = Closure<void, Locals>;

class Call {
 public:
  Call(const Context& context, const Expr& call)
      : procedure_(*call.procedure), callee_(context.image.routines.at(call.procedure)) {
    for (std::size_t i = 0; i < call.args.size(); ++i) pass(context, call.args[i], *procedure_.parameters[i]);
  }

  /// Makes the call, and returns what `take_result` reads from the callee's locals.
  template <class TakeResult>
  auto operator()(Locals caller, TakeResult take_result) const {
    const StorageBlock block(callee_.locals);
    for (const Transfer& argument : arguments_) argument(caller, block.data());
    enter(block.data());
    for (const Copy& copy : copied_back_)
      copy_back(block.data() + copy.value, at<ResolvedVariable>(block.data(), copy.original));
    return take_result(block.data());
  }

 private:
  /// An argument of machine code.
  struct Pushed {
    std::size_t pointer;
    qb::detail::Element element;
    bool by_value, is_array;
  };

  void pass(const Context& context, const Expr& argument, const Symbol& parameter) {
    const std::size_t pointer = context.image.offsets.at(&parameter);
    if (procedure_.is_machine_code)
      pushed_.push_back(
          {pointer, element_of(parameter.type), argument.prefix == Expr::Prefix::byval, parameter.is_array});
    if (argument.passing == Expr::Passing::reference) {
      arguments_.emplace_back([where = Location(context, argument), pointer](Locals caller, Locals callee) {
        at<void*>(callee, pointer) = where(caller);
      });
      return;
    }
    const Copy copy = context.image.copies.at(&parameter);
    if (argument.passing == Expr::Passing::value) {
      arguments_.emplace_back([initialise = compile_initialiser(context, argument, parameter.type.kind),
                               pointer, copy](Locals caller, Locals callee) {
        initialise(caller, at<void*>(callee, pointer) = callee + copy.value);
      });
      return;
    }
    arguments_.emplace_back(
        [find = VariableClosure(context, argument), pointer, copy](Locals caller, Locals callee) {
          const ResolvedVariable& original = *new (callee + copy.original) ResolvedVariable(find(caller));
          copy_in(original, at<void*>(callee, pointer) = callee + copy.value);
        });
    copied_back_.insert(copied_back_.begin(), copy);
  }

  void enter_machine_code(Locals locals) const {
    std::vector<qb::detail::MachineCodeArgument> passed;
    passed.reserve(pushed_.size());
    std::forward_list<qb::ArrayDescriptor> descriptors;
    for (const auto& [pointer, element, by_value, is_array] : pushed_) {
      void* place = at<void*>(locals, pointer);
      passed.push_back({is_array
                            ? qb::VariableRef(descriptors.emplace_front(qb::DESCRIPTOR(at<Array>(place))))
                            : qb::VariableRef(place, element.size, element.type),
                        by_value});
    }
    const auto& offset = at<qb::Long>(passed.back().variable.address());
    qb::detail::call_absolute(passed.data(), static_cast<int>(passed.size()) - 1, offset);
  }

  void enter(Locals locals) const {
    if (procedure_.is_machine_code) return enter_machine_code(locals);
    if (procedure_.one_line) {
      const qb::LineScope back_to_caller(detail::meter.place.line(), detail::meter.place.file());
      return callee_.run(locals, 0);
    }
    using qb::detail::Frame;
    const Frame frame(procedure_.kind == Procedure::Sub ? Frame::procedure : Frame::function);
    if (procedure_.stack_bytes > 0) qb::STACK_SPACE(procedure_.stack_bytes);
    std::forward_list<qb::Addressable> addressed;
    for (const auto& variable : callee_.addressed) addressed.emplace_front(variable(locals));
    if (!procedure_.has_subroutines) return callee_.run(locals, 0);
    qb::detail::run_procedure(EntryPoint(callee_, locals).body());
  }

  const Procedure& procedure_;
  const Routine& callee_;
  std::vector<Transfer> arguments_;
  std::vector<Copy> copied_back_;  // the last first
  std::vector<Pushed> pushed_;
};

}  // namespace

Closure<void, void*> compile_initialiser(const Context& context, const Expr& value, Type::Kind kind) {
  if (kind == Type::String) {
    return [text = compile_text(context, value)](Locals locals, void* variable) {
      qb::String(qb::Text(text(locals))).swap(at<qb::String>(variable));
    };
  }
  return with_number_type(kind, [&]<class T>(T) -> Closure<void, void*> {
    Compiled number = compile(context, value);
    const bool is_copy = is_copy_of<T>(number, value);
    if (auto* whole = std::get_if<Whole>(&number))
      return
          [code = std::move(whole->code)](Locals locals, void* variable) { new (variable) T(code(locals)); };
    return [code = std::get<Real>(std::move(number)).code, is_copy](Locals locals, void* variable) {
      new (variable) T(is_copy ? unchecked_variable<T>(code(locals)) : T(code(locals)));
    };
  });
}

Compiled compile_call(const Context& context, const Expr& expr) {
  Call call(context, expr);
  const Symbol* result = expr.procedure->result;
  if (result == nullptr)
    return action([call = std::move(call)](Locals locals) { call(locals, [](Locals) {}); });
  const auto returning = [&, offset = context.image.offsets.at(result)]<class T>(const T&) {
    const auto take = [offset](Locals callee) { return T(at<T>(callee, offset)); };
    return compiled([call = std::move(call), take](Locals locals) { return call(locals, take); },
                    expr.type.kind);
  };
  return expr.type.is_number() ? with_number_type(expr.type.kind, returning) : returning(qb::String());
}

Action compile_one_line_function(const Context& context, const Procedure& function) {
  return action(
      [initialise = compile_initialiser(context, function.body.statements[0].args[1], function.type.kind),
       result = context.image.offsets.at(function.result)](Locals locals) {
        initialise(locals, locals + result);
      });
}

}  // namespace retrace::interpreter
