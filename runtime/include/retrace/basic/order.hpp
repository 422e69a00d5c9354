// What only generated ports use. These helpers keep QBasic's order and timing where plain C++ would differ,
// track the BASIC line, or save time.
#pragma once

#include <retrace/basic/numbers.hpp>

/// Evaluates a procedure's CONST, or a bound of its static array, in no virtual time. QBasic evaluates those
/// before the run.
#define AS_CONSTANT(...) (::qb::detail::Unmetered(), __VA_ARGS__)

namespace qb {
namespace detail {

class Unmetered {
 public:
  ~Unmetered() { retrace::detail::meter.pending = pending_; }

 private:
  std::int64_t pending_ = retrace::detail::meter.pending;
};

template <class Variable>
class Unpaid {
 public:
  RETRACE_INLINE explicit Unpaid(Variable& variable) : variable_(variable) {}

  template <Numeric T>
  RETRACE_INLINE void operator=(const T& source) {
    retrace::detail::Meter& meter = retrace::detail::meter;
    const int cycles = variable_.take(source);
    meter.unpaid += meter.pending + cycles;
    meter.pending = 0;
  }

 private:
  Variable& variable_;
};

}  // namespace detail

/// `UNPAID(x) = y` assigns without moving the clock. The PAY() after a run of such assignments moves it for
/// all of them, or an error on the way does. Nothing may interrupt the run or read the clock in it.
template <class Variable>
RETRACE_INLINE detail::Unpaid<Variable> UNPAID(Variable& variable) {
  return detail::Unpaid<Variable>(variable);
}

RETRACE_INLINE void PAY() {
  const std::int64_t cycles = retrace::detail::meter.unpaid;
  retrace::detail::meter.unpaid = 0;
  retrace::statement(cycles);
  retrace::detail::meter.unpaid = 0;  // so that the optimiser knows the value after either branch
}

/// Returns the value unchanged, but raises Overflow now if it will not fit a `Variable` later.
template <class Variable, detail::NumberSource T>
RETRACE_INLINE T MUST_FIT(const T& value) {
  [[maybe_unused]] const Variable converted(value);
  return value;
}

/// Says which line of the BASIC is running. `file` counts in Defaults::sources.
RETRACE_INLINE void IN_LINE(int line, int file = 0) { retrace::detail::meter.place = {line, file}; }

/// Sets the line while a one-line DEF FN runs, and restores the caller's line when it returns.
class LineScope {
 public:
  explicit LineScope(int line, int file = 0) { IN_LINE(line, file); }
  LineScope(const LineScope&) = delete;
  LineScope& operator=(const LineScope&) = delete;
  ~LineScope() { retrace::detail::meter.place = caller_; }

 private:
  retrace::Place caller_ = retrace::detail::meter.place;
};

}  // namespace qb
