// The closures that a program is turned into.
#pragma once

#include <cstddef>
#include <memory>
#include <retrace/basic/all.hpp>
#include <retrace/language/program.hpp>
#include <variant>

namespace retrace::interpreter {

using namespace language;

/// The variables of the running call.
using Locals = std::byte*;

/// Like std::function, but it can hold what cannot be copied, and a call does not test whether it is empty.
template <class Result, class... More>
class Closure {
 public:
  Closure() = default;
  template <std::invocable<Locals, More...> Function>
  requires(!std::is_same_v<Function, Closure>) Closure(Function function)
      : closure_(new Holder<Function>(std::move(function))) {}

  explicit operator bool() const { return closure_ != nullptr; }
  Result operator()(Locals locals, More... more) const { return closure_->call(locals, more...); }

 private:
  struct Callable {
    virtual ~Callable() = default;
    virtual Result call(Locals locals, More... more) const = 0;
  };

  template <class Function>
  struct Holder final : Callable {
    explicit Holder(Function&& given) : function(std::move(given)) {}
    Result call(Locals locals, More... more) const override { return function(locals, more...); }
    Function function;
  };

  std::unique_ptr<const Callable> closure_;
};

/// A statement. It gives the number of the exit to take; 0 is the next statement.
using Action = Closure<int>;

template <class Work>
Action action(Work work) {
  return [work = std::move(work)](Locals locals) { return work(locals), 0; };
}

/// An operand that is a plain variable or a constant, as most are. It is read directly, without calling a
/// closure.
template <class Variable>
struct DirectOperand {
  DirectOperand() = default;
  explicit DirectOperand(const std::byte* global) : offset_(reinterpret_cast<std::uintptr_t>(global)) {}
  explicit DirectOperand(std::size_t local) : offset_(local), locals_mask_(UINTPTR_MAX) {}

  explicit operator bool() const { return (offset_ | locals_mask_) != 0; }
  // A branch here would be shared by all operands of the program, and often be mispredicted.
  RETRACE_INLINE auto value(Locals locals) const {
    const std::uintptr_t address = (reinterpret_cast<std::uintptr_t>(locals) & locals_mask_) + offset_;
    return reinterpret_cast<const Variable*>(address)->value();  // NOLINT(performance-no-int-to-ptr)
  }

 private:
  std::uintptr_t offset_ = 0, locals_mask_ = 0;
};

// An expression with a whole result. `load` is the cycles that the API charges for fetching it, which is 0
// for the result of an operation. operator() charges them.

struct Whole {
  Closure<qb::WholeResult> code;
  int load = 0;
  DirectOperand<qb::Integer> direct{};
  DirectOperand<qb::Long> direct_long{};

  RETRACE_INLINE qb::WholeResult uncharged(Locals locals) const {
    if (direct) return {direct.value(locals), false};
    return direct_long ? qb::WholeResult{direct_long.value(locals), true} : code(locals);
  }
  RETRACE_INLINE qb::WholeResult operator()(Locals locals) const {
    const qb::WholeResult result = uncharged(locals);
    charge(load);
    return result;
  }
};

struct Real {
  Closure<qb::Wide> code;
  bool is_double = false;
  int load = 0;
  DirectOperand<qb::Single> direct{};

  RETRACE_INLINE static qb::RealResult result(qb::Wide value, bool is_double = false) {
    return {value, is_double, qb::detail::Estimate::none()};
  }
  RETRACE_INLINE qb::RealResult uncharged(Locals locals) const {
    return result(direct ? qb::Wide{direct.value(locals)} : code(locals), is_double);
  }
  RETRACE_INLINE qb::RealResult operator()(Locals locals) const {
    const qb::RealResult value = uncharged(locals);
    charge(load);
    return value;
  }
};

/// Either a computed string, or a pointer to a variable. The variable is read only when the value is used.
struct TextValue {
  qb::String own;
  const qb::String* elsewhere = nullptr;

  operator qb::Text() const { return elsewhere != nullptr ? *elsewhere : own; }
};

using Text = Closure<TextValue>;
using Compiled = std::variant<Whole, Real, Text, Action>;

/// Wraps a call of the API in the closure that suits its return type.
template <class Function>
Compiled compiled(Function function, Type::Kind kind) {
  using Result = decltype(function(Locals{}));
  if constexpr (std::is_void_v<Result>) {
    return action(std::move(function));
  } else if constexpr (std::is_same_v<Result, qb::String>) {
    return Text([function = std::move(function)](Locals locals) { return TextValue{function(locals)}; });
  } else if constexpr (qb::detail::Operand<Result>::is_whole) {
    return Whole{
        [function = std::move(function)](Locals locals) { return qb::detail::result_of(function(locals)); },
        qb::detail::Operand<Result>::load};
  } else {
    return Real{[function = std::move(function)](Locals locals) {
                  return qb::detail::result_of(function(locals)).value;
                },
                kind == Type::Double, qb::detail::Operand<Result>::load};
  }
}

/// Calls a generic lambda with a variable of that number type.
template <class Work>
auto with_number_type(Type::Kind kind, Work work) {
  if (kind == Type::Integer) return work(qb::Integer());
  if (kind == Type::Long) return work(qb::Long());
  if (kind == Type::Single) return work(qb::Single());
  return work(qb::Double());
}

}  // namespace retrace::interpreter
