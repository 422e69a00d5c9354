// The closures that a program is turned into.
#pragma once

#include <cstddef>
#include <memory>
#include <retrace/basic.hpp>
#include <retrace/language/program.hpp>
#include <variant>

namespace retrace::interpreter {

using namespace language;

/// The variables of the running call.
using Locals = std::byte*;

/// Like std::function, but it need not be copied and is called with no test.
template <class Result, class... More>
class Code {
 public:
  Code() = default;
  template <std::invocable<Locals, More...> Function>
  requires(!std::is_same_v<Function, Code>) Code(Function function)
      : closure_(new Closure<Function>(std::move(function))) {}

  explicit operator bool() const { return closure_ != nullptr; }
  Result operator()(Locals locals, More... more) const { return closure_->call(locals, more...); }

 private:
  struct AnyClosure {
    virtual ~AnyClosure() = default;
    virtual Result call(Locals locals, More... more) const = 0;
  };

  template <class Function>
  struct Closure final : AnyClosure {
    explicit Closure(Function&& given) : function(std::move(given)) {}
    Result call(Locals locals, More... more) const override { return function(locals, more...); }
    Function function;
  };

  std::unique_ptr<const AnyClosure> closure_;
};

/// A statement. It gives the number of the exit to take; 0 is the next statement.
using Action = Code<int>;

template <class Work>
Action action(Work work) {
  return [work = std::move(work)](Locals locals) { return work(locals), 0; };
}

/// A variable or constant that is at hand, as most operands are. Reading it takes no call.
template <class Variable>
struct Nearby {
  const std::byte* global = nullptr;
  std::size_t local = SIZE_MAX;

  explicit operator bool() const { return local != SIZE_MAX; }
  auto value(Locals locals) const {
    return reinterpret_cast<const Variable*>((global != nullptr ? global : locals) + local)->value();
  }
};

// `load` is what the API charges for fetching such an operand: nothing for the result of an operation.
// Calling one charges that.

struct Whole {
  Code<qb::WholeResult> code;
  int load = 0;
  Nearby<qb::Integer> nearby{};

  RETRACE_INLINE qb::WholeResult unfetched(Locals locals) const {
    return nearby ? qb::WholeResult{nearby.value(locals), false} : code(locals);
  }
  RETRACE_INLINE qb::WholeResult operator()(Locals locals) const {
    const qb::WholeResult result = unfetched(locals);
    charge(load);
    return result;
  }
};

struct Real {
  Code<qb::Wide> code;
  bool is_double = false;
  int load = 0;
  Nearby<qb::Single> nearby{};
  Nearby<qb::Single> factor{};  // the product of two is as common, and a call costs more than it does
  int factors_load = 0;

  RETRACE_INLINE static qb::RealResult result(qb::Wide value, bool is_double = false) {
    return {value, is_double, qb::detail::Estimate::none()};
  }
  RETRACE_INLINE qb::Wide at_hand(Locals locals) const {
    if (!factor) return nearby.value(locals);
    charge(factors_load);
    return (result(nearby.value(locals)) * result(factor.value(locals))).value;
  }
  RETRACE_INLINE qb::RealResult unfetched(Locals locals) const {
    return result(nearby ? at_hand(locals) : code(locals), is_double);
  }
  RETRACE_INLINE qb::RealResult operator()(Locals locals) const {
    const qb::RealResult value = unfetched(locals);
    charge(load);
    return value;
  }
};

/// A string that was worked out, or one that is looked at where it is, and only when it is needed.
struct TextValue {
  qb::String own;
  const qb::String* elsewhere = nullptr;

  operator qb::Text() const { return elsewhere != nullptr ? *elsewhere : own; }
};

using Text = Code<TextValue>;
using Compiled = std::variant<Whole, Real, Text, Action>;

/// Any function of the API, by the type that it returns.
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
