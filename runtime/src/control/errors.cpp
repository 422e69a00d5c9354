#include <retrace/emu/code_page.hpp>
#include <retrace/runtime/advice.hpp>

#include "control/costs.hpp"
#include "control/flow.hpp"
#include "core/state.hpp"
#include "print/destination.hpp"
#include "values/strings.hpp"

namespace qb {
namespace detail {
namespace {

/// Thrown by RESUME, to end the handler.
struct Resume {
  enum Where { same, next, label } where;
  Target to{};
};

[[noreturn]] void give_up(const Error& error) {
  state().flow.fatal = true;
  throw Error(error);
}

[[noreturn]] void resume(const Resume& how) {
  Flow& flow = state().flow;
  const Frame* frame = flow.top;
  while (frame != nullptr && frame->kind != Frame::handler) frame = frame->outer;
  // A handler that was left by RETURN has no frame any more, so only RESUME with a label can work.
  if (!flow.handling || (frame == nullptr && how.where != Resume::label)) raise(error::resume_without_error);
  retrace::statement(control_cost::resume);
  flow.handling.reset();
  flow.error_code = 0;
  machine().request_attention();  // for the traps that were held back
  if (frame == nullptr) throw Jump{how.to};
  throw Resume(how);
}

}  // namespace

void raise_fatal(int number) { give_up(Error(number)); }

bool errors_are_trapped() {
  const Flow& flow = state().flow;
  return !flow.fatal && !flow.handling && is_set(flow.handler);
}

bool recover(const Error& error) {
  Flow& flow = state().flow;
  if (!errors_are_trapped()) give_up(error);
  flow.handling = error;
  flow.error_code = error.number();
  flow.error_line = flow.line;
  destination() = {};  // a PRINT # that called the failing FUNCTION goes on to the screen
  try {
    const Frame frame(Frame::handler);
    enter(flow.handler);
    raise_fatal(error::no_resume);
  } catch (const Resume& how) {
    if (how.where == Resume::label) throw Jump{how.to};
    return how.where == Resume::same;
  }
}

void recover_unguarded(const Error& error) {
  recover(error);
  give_up(error);
}

bool try_test(bool (*evaluate)(const void*), const void* test) {
  TRY(return evaluate(test));
  return true;
}

}  // namespace detail

using detail::Flow;
using detail::state;

void ON_ERROR_GOTO(Target handler) {
  Flow& flow = state().flow;
  flow.handler = handler;
  flow.fatal = false;
  detail::jump();
}

void ON_ERROR_GOTO_0() {
  if (const auto& error = state().flow.handling) detail::give_up(*error);
  ON_ERROR_GOTO({});
}

void RESUME() { detail::resume({detail::Resume::same}); }
void RESUME_NEXT() { detail::resume({detail::Resume::next}); }
void RESUME(Target label) { detail::resume({detail::Resume::label, label}); }

void ERROR(Number code) {
  const int number = code.to_integer();
  detail::require(number >= 1 && number <= 255);
  detail::raise(number);
}

void ERROR(Number code, Text reason) {
  detail::raise(code.to_integer(), retrace::code_page::to_visible_utf8(detail::view_of(reason)));
}

Single MISSING_NUMBER(Text reason) { ERROR(error::subprogram_not_defined, reason); }
String MISSING_STRING(Text reason) { ERROR(error::subprogram_not_defined, reason); }

Integer ERROR_CODE() { return state().flow.error_code; }
Long ERL() { return state().flow.error_line; }
void AT(std::int32_t line_number) { state().flow.line = line_number; }

}  // namespace qb
