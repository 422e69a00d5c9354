// What a port says where C++ alone would do things at another moment than QBasic, or lose track of its line.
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

}  // namespace detail

/// The value as it is, but an Overflow at once if it will not fit a `Variable` later.
template <class Variable, Numeric T>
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
