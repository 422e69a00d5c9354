// What only a port says: where C++ alone would do things at another moment than QBasic, lose track of its
// line, or be slow.
#pragma once

#include <retrace/basic/numbers.hpp>

/// A procedure's CONST, or a bound of its static array: worked out in no time, as QBasic does it before the
/// run.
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

/// In a run of assignments that nothing can interrupt and that cannot see the clock, `UNPAID(x) = y` leaves
/// moving it to the PAY() at the end of the run, or to an error on the way.
template <class Variable>
RETRACE_INLINE detail::Unpaid<Variable> UNPAID(Variable& variable) {
  return detail::Unpaid<Variable>(variable);
}

RETRACE_INLINE void PAY() {
  const std::int64_t cycles = retrace::detail::meter.unpaid;
  retrace::detail::meter.unpaid = 0;
  retrace::statement(cycles);
  retrace::detail::meter.unpaid = 0;  // so that it is known on both paths
}

/// The value as it is, but an Overflow at once if it will not fit a `Variable` later.
template <class Variable, detail::NumberSource T>
RETRACE_INLINE T MUST_FIT(const T& value) {
  [[maybe_unused]] const Variable converted(value);
  return value;
}

/// Says which line of the BASIC is running. `file` counts in Defaults::sources.
RETRACE_INLINE void IN_LINE(int line, int file = 0) { retrace::detail::meter.place = {line, file}; }

/// The same for a DEF FN of one line, until that returns.
class Excursion {
 public:
  explicit Excursion(int line, int file = 0) { IN_LINE(line, file); }
  Excursion(const Excursion&) = delete;
  Excursion& operator=(const Excursion&) = delete;
  ~Excursion() { retrace::detail::meter.place = caller_; }

 private:
  retrace::Place caller_ = retrace::detail::meter.place;
};

}  // namespace qb
