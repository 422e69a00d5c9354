// BASIC's stack and error state, and the exceptions that unwind them.
#pragma once

#include <optional>
#include <retrace/basic/handlers.hpp>
#include <retrace/basic/procedures.hpp>
#include <vector>

namespace qb::detail {

/// What FRE(-2) gives outside any procedure, as recorded.
inline constexpr int default_stack_room = 1002;

struct Flow {
  const Frame* top = nullptr;
  int depth = 0;
  int cleared_depth = 0;                // CLEAR has forgotten the GOSUBs up to this depth
  int stack_room = default_stack_room;  // the bytes that QBasic's own stack would have
  int stack_bytes = 0;                  // of large local variables
  std::uintptr_t stack_base = 0;
  std::vector<const Body*> bodies;  // those that are running, outermost first
  bool returning = false;           // the body that has just ended did so by RETURN

  Target handler;
  std::optional<Error> handling;  // until RESUME
  bool fatal = false;             // the error that is being thrown must not go to the handler
  int error_code = 0;
  std::int32_t error_line = 0;
  std::int32_t line = 0;
};

/// Thrown to unwind to the nearest frame that runs the target's body, which is then entered at the target.
struct Jump {
  Target to;
};

/// Thrown to end the nearest GOSUB.
struct Return {
  std::optional<Target> to;
};

constexpr bool is_set(const Target& target) { return target.function != nullptr || target.body != nullptr; }

/// Calls the function, or enters the body at the label.
void enter(const Target& target);

/// Raises an error that ON ERROR does not get to see.
[[noreturn]] void raise_fatal(int number);

/// Runs the handler for an error that no TRY has caught, so that RESUME has no statement to go back to.
[[noreturn]] void recover_unguarded(const Error& error);

}  // namespace qb::detail
