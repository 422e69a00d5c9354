// ON ERROR, and the event traps. A program that handles errors runs inside MODULE().
#pragma once

#include <retrace/basic/control.hpp>

/// A statement that RESUME can repeat and RESUME NEXT can pass over.
#define TRY(...) RETRACE_TRY(break, __VA_ARGS__)
/// Like TRY, but RESUME NEXT goes to a label.
#define TRY_OR_GOTO(label, ...) RETRACE_TRY(goto label, __VA_ARGS__)

#define RETRACE_TRY(go_on, ...)                    \
  do {                                             \
    try {                                          \
      __VA_ARGS__;                                 \
      break;                                       \
    } catch (const ::qb::Error& qb_error) {        \
      if (!::qb::detail::recover(qb_error)) go_on; \
    }                                              \
  } while (true)

/// Like TRY, for a condition. After RESUME NEXT the condition counts as true, as in QBasic.
#define TRY_IF(...) ::qb::detail::try_test([&] { return static_cast<bool>((__VA_ARGS__)); })
/// Like TRY_IF, with declarations to run first: TRY_IF_AFTER(auto t1 = RND(), t1 < RND()).
#define TRY_IF_AFTER(steps, ...)             \
  ::qb::detail::try_test([&] {               \
    steps;                                   \
    return static_cast<bool>((__VA_ARGS__)); \
  })

namespace qb {

void ON_ERROR_GOTO(Target handler);      // ON ERROR GOTO label
void ON_ERROR_GOTO_0();                  // ON ERROR GOTO 0; in a handler, its error ends the program
[[noreturn]] void RESUME();              // RESUME
[[noreturn]] void RESUME_NEXT();         // RESUME NEXT
[[noreturn]] void RESUME(Target label);  // RESUME label
[[noreturn]] void ERROR(Number code);    // ERROR code
Integer ERROR_CODE();                    // ERR
Long ERL();                              // ERL: what AT was last given before the error
void AT(std::int32_t line_number);       // the line number that ERL is to report

// A port has these where GW-BASIC would fail, and where a routine of a compiled library is called.
[[noreturn]] void ERROR(Number code, Text reason);
Single MISSING_NUMBER(Text reason);
String MISSING_STRING(Text reason);

/// What may follow TIMER, KEY(n) and the like. STOP holds an event back until the next ON.
struct Trapping {
  enum State { off, on, stopped };
  constexpr explicit Trapping(State wanted) : state(wanted) {}
  constexpr Trapping(void (&)()) : state(stopped) {}  // STOP is the name of a statement too
  State state;
};
inline constexpr Trapping ON{Trapping::on}, OFF{Trapping::off};

void ON_TIMER(Number seconds, Target subroutine);  // ON TIMER(seconds) GOSUB label
void ON_KEY(Number key, Target subroutine);        // ON KEY(key) GOSUB label
void ON_PLAY(Number notes, Target subroutine);     // ON PLAY(notes) GOSUB label
void ON_STRIG(Number button, Target subroutine);   // ON STRIG(button) GOSUB label
void ON_COM(Number port, Target subroutine);  // ON COM(port) GOSUB label: there is no port, so it never fires
void ON_PEN(Target subroutine);               // ON PEN GOSUB label: there is no pen, so it never fires

void TIMER_TRAP(Trapping how);                 // TIMER ON | OFF | STOP
void KEY_TRAP(Number key, Trapping how);       // KEY(key) ON | OFF | STOP; key 0 is all of them
void PLAY_TRAP(Trapping how);                  // PLAY ON | OFF | STOP
void STRIG_TRAP(Number button, Trapping how);  // STRIG(button) ON | OFF | STOP
void COM_TRAP(Number port, Trapping how);      // COM(port) ON | OFF | STOP
void PEN_TRAP(Trapping how);                   // PEN ON | OFF | STOP

namespace detail {

/// Whether an error raised now would go to an ON ERROR handler.
bool errors_are_trapped();

/// Runs the handler. Returns true for RESUME and false for RESUME NEXT. Any other way out of the handler
/// throws.
bool recover(const Error& error);

bool try_test(bool (*evaluate)(const void*), const void* test);

template <class Test>
bool try_test(const Test& test) {
  return try_test([](const void* any) { return (*static_cast<const Test*>(any))(); }, &test);
}

}  // namespace detail
}  // namespace qb
