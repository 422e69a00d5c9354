// What BASIC costs. Statements draw on a budget of virtual time; when it runs out, the Machine runs
// what is due. Costs are in cycles as DOSBox counts them, and in nanoseconds of the video bus.
#pragma once

#include <cstdint>

// The optimiser can fold a statement's charges, and the flags in its results, only if all of it is inlined.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define RETRACE_INLINE [[gnu::always_inline]] inline
#else
#define RETRACE_INLINE inline
#endif

namespace retrace {

// Thrown to end a run from outside the program. It is no qb::Error, so ON ERROR cannot catch it.
struct Stop {
  enum Reason { ended, system, time_limit, closed, interrupted, out_of_keys } reason;
};

// Where a statement stands in a BASIC source. One word, since every statement stores it.
class Place {
 public:
  constexpr Place() = default;
  constexpr Place(int line, int file) : bits_(static_cast<std::uint32_t>(file) << line_bits | line) {}

  constexpr bool is_known() const { return bits_ != 0; }
  constexpr int line() const { return static_cast<int>(bits_ & ((1U << line_bits) - 1)); }  // from 1
  constexpr int file() const { return static_cast<int>(bits_ >> line_bits); }  // 0, or the nth $INCLUDE

  constexpr bool operator==(const Place&) const = default;

 private:
  static constexpr int line_bits = 23;
  std::uint32_t bits_ = 0;
};

namespace detail {

struct Meter {
  std::int64_t left;        // virtual time until the Machine needs a turn
  std::int64_t pending;     // cycles that the current statement has been charged so far
  std::int64_t cycle;       // virtual time of one cycle
  std::int64_t unpaid = 0;  // cycles of finished statements, which move the clock together
  Place place{};            // of the running statement
};

// Virtual time of so many nanoseconds. The bus is as slow in a fast PC as in a slow one.
constexpr std::int64_t bus_time(std::int64_t nanoseconds) { return nanoseconds * 3753 >> 8; }

// The meter of this thread's active Machine. With none active, it never runs out. It is an object and not a
// pointer, so that the optimiser can add up a statement's charges at compile time.
extern constinit thread_local Meter meter;

void meter_ran_out(bool between_statements);

}  // namespace detail

// Charges for an operator or a function. The clock moves only when the statement ends, or TIMER would depend
// on C++'s order of evaluation.
RETRACE_INLINE void charge(std::int64_t cycles) { detail::meter.pending += cycles; }

// For functions that touch a port or video memory.
RETRACE_INLINE void charge(std::int64_t cycles, std::int64_t bus_ns) {
  detail::Meter& meter = detail::meter;
  meter.pending += cycles + detail::bus_time(bus_ns) / meter.cycle;
}

// Once for each statement: moves the clock, and lets event traps fire. May throw Stop.
RETRACE_INLINE void statement(std::int64_t cycles) {
  detail::Meter& meter = detail::meter;
  meter.left -= (meter.pending + cycles) * meter.cycle;
  meter.pending = 0;
  if (meter.left <= 0) [[unlikely]] {
    detail::meter_ran_out(true);
    meter.pending = 0;  // so that the optimiser knows the value after either branch
  }
}

// Inside a long statement: moves the clock, but no trap fires. May throw Stop.
RETRACE_INLINE void spend(std::int64_t cycles, std::int64_t bus_ns = 0) {
  detail::Meter& meter = detail::meter;
  meter.left -= cycles * meter.cycle + detail::bus_time(bus_ns);
  if (meter.left <= 0) [[unlikely]] {
    detail::meter_ran_out(false);
  }
}

}  // namespace retrace
