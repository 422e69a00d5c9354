#include <algorithm>
#include <retrace/basic/end.hpp>
#include <utility>

#include "control/costs.hpp"
#include "control/flow.hpp"
#include "control/restart.hpp"
#include "core/state.hpp"

namespace qb {
namespace detail {
namespace {

constexpr int max_stack_bytes = 5 << 20;  // for procedures with very large variables

/// A GOSUB takes four bytes of QBasic's stack, so only about 300 fit until CLEAR makes it larger. Retrace
/// always allows 4,000, for programs that were written for the compiler.
int max_depth(const Flow& flow) { return std::max(4000, flow.stack_room / 4); }

/// Thrown from within a GOSUB, to end the procedure that has this body.
struct Leave {
  const void* body;
};

struct Restart {
  Target at;
};

class RunningBody {
 public:
  explicit RunningBody(const Body& body) { state().flow.bodies.push_back(&body); }
  RunningBody(const RunningBody&) = delete;
  RunningBody& operator=(const RunningBody&) = delete;
  ~RunningBody() { state().flow.bodies.pop_back(); }
};

Target start_of(const Body& body) {
  Target start;
  start.body = body.id;
  return start;
}

/// Runs the target in the current frame, and catches the errors and jumps that unwind to this frame. A target
/// that is a function counts as a part of the module. Returns the target that was entered last.
Target run_here(Target target, bool is_module = false) {
  for (;;) {
    try {
      try {
        enter(target);
        return target;
      } catch (const Error& error) {
        recover_unguarded(error);
      }
    } catch (const Jump& jump) {
      const bool is_here =
          jump.to.body != nullptr && (target.function != nullptr || jump.to.body == target.body);
      if (!is_module && !is_here) throw;
      target = jump.to;
    }
  }
}

/// The innermost GOSUB, if nothing but handlers lies above it.
const Frame& gosub_frame() {
  const Flow& flow = state().flow;
  const Frame* frame = flow.top;
  int depth = flow.depth;
  for (; frame != nullptr && frame->kind == Frame::handler; frame = frame->outer) --depth;
  if (frame == nullptr || frame->kind != Frame::gosub || depth <= flow.cleared_depth)
    raise(error::return_without_gosub);
  return *frame;
}

void run_from(Target start) {
  const Frame frame(Frame::module);
  for (Target target = start;;) {
    try {
      run_here(target, true);
      return;
    } catch (const Restart& restart) {
      target = is_set(restart.at) ? restart.at : start;
    }
  }
}

}  // namespace

Frame::Frame(Kind what)
    : kind(what),
      outer(state().flow.top),
      line_(state().flow.line),
      stack_bytes_(state().flow.stack_bytes),
      place_(retrace::detail::meter.place) {
  if (kind == function) pending_ = std::exchange(retrace::detail::meter.pending, 0);
  if (kind == procedure || kind == function) retrace::statement(control_cost::call);
  Flow& flow = state().flow;
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (outer == nullptr) flow.stack_base = here;
  const auto used = std::max(here, flow.stack_base) - std::min(here, flow.stack_base);
  if (flow.depth >= max_depth(flow) || used > process().stack_bytes) raise_fatal(error::out_of_stack_space);
  if (kind != module) ++flow.depth;
  flow.top = this;
}

Frame::~Frame() {
  Flow& flow = state().flow;
  if (kind != module) --flow.depth;
  flow.cleared_depth = std::min(flow.cleared_depth, flow.depth);
  flow.top = outer;
  flow.line = line_;
  flow.stack_bytes = stack_bytes_;
  retrace::detail::meter.place = place_;
  if (pending_ != 0 && std::uncaught_exceptions() == 0) retrace::charge(pending_);
}

void enter(const Target& target) {
  if (target.function != nullptr) return target.function();
  const auto& bodies = state().flow.bodies;
  const auto found =
      std::find_if(bodies.rbegin(), bodies.rend(), [&](const Body* body) { return body->id == target.body; });
  if (found == bodies.rend()) raise_fatal(error::label_not_defined);
  (*found)->enter((*found)->code, target.label);
}

void jump() { retrace::statement(control_cost::jump); }

void run_module(const Body& body) {
  const RunningBody running(body);
  try {
    run_from(start_of(body));
  } catch (const Leave&) {  // a subroutine ran on to the end of the program
  }
}

void run_procedure(const Body& body) {
  const RunningBody running(body);
  try {
    enter(start_of(body));
  } catch (const Leave& leave) {
    if (leave.body != body.id) throw;
  }
}

}  // namespace detail

using detail::Flow;
using detail::Frame;
using detail::state;

void STACK_SPACE(int bytes) {
  if ((state().flow.stack_bytes += bytes) > detail::max_stack_bytes)
    detail::raise_fatal(error::out_of_stack_space);
}

bool FOREVER() {
  detail::jump();
  return true;
}

void GOSUB(Target subroutine) {
  retrace::statement(detail::control_cost::gosub);
  try {
    const Frame frame(Frame::gosub);
    subroutine = detail::run_here(subroutine);
  } catch (const detail::Return& early) {
    if (early.to) throw detail::Jump{*early.to};
    return;
  }
  const bool returned = std::exchange(state().flow.returning, false);
  if (subroutine.body != nullptr && !returned) throw detail::Leave{subroutine.body};
}

void RETURN() {
  Flow& flow = state().flow;
  if (&detail::gosub_frame() != flow.top) throw detail::Return{};
  flow.returning = true;
}

void RETURN(Target label) {
  detail::gosub_frame();
  throw detail::Return{label};
}

int ON_INDEX(Number n) {
  const int index = n.to_integer();
  detail::require(index >= 0 && index <= 255);
  retrace::statement(detail::control_cost::computed_jump);
  return index;
}

void ON_GOSUB(Number n, std::initializer_list<Target> subroutines) {
  const auto index = static_cast<std::size_t>(ON_INDEX(n));
  if (index >= 1 && index <= subroutines.size()) GOSUB(subroutines.begin()[index - 1]);
}

void END() { detail::machine().stop_now(retrace::Stop::ended); }
void STOP() { END(); }
void SYSTEM() { detail::machine().stop_now(retrace::Stop::system); }

void MODULE(void (*module)()) { detail::run_from(module); }

void RUN(Target label) {
  const Frame* frame = state().flow.top;
  while (frame != nullptr && frame->kind != Frame::module) frame = frame->outer;
  if (frame == nullptr) detail::raise(error::advanced_feature_unavailable);
  detail::jump();
  detail::start_afresh();
  throw detail::Restart{label};
}

}  // namespace qb
