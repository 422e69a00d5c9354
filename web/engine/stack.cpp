// Calls nest as deep as natively. Their variables lie in the engine's memory, but the calls themselves take
// the browser's small stack. Switching to a fiber puts those aside.
#include "stack.hpp"

#include <emscripten/fiber.h>
#include <emscripten/stack.h>

#include <exception>
#include <memory>

namespace retrace::web {
namespace {

constexpr int calls_in_a_fiber = 48;
constexpr std::size_t bytes_for_calls = 256 << 10;
constexpr std::size_t bytes_for_return = 1024;

struct Detour {
  const std::function<void()>& work;
  emscripten_fiber_t caller{}, fiber{};
  std::exception_ptr thrown{};
};

void take_detour(void* given) {
  Detour& detour = *static_cast<Detour*>(given);
  try {
    detour.work();
  } catch (...) {
    detour.thrown = std::current_exception();
  }
  emscripten_fiber_swap(&detour.fiber, &detour.caller);
}

void call_in_fiber(const std::function<void()>& work) {
  Detour detour{work};
  const std::unique_ptr<char[]> aside(new char[bytes_for_calls + bytes_for_return]);
  emscripten_fiber_init_from_current_context(&detour.caller, aside.get(), bytes_for_calls);
  // Its variables go on below the caller's.
  emscripten_fiber_init(&detour.fiber, take_detour, &detour, detour.caller.stack_limit,
                        (emscripten_stack_get_free() - bytes_for_return) / 16 * 16, &aside[bytes_for_calls],
                        bytes_for_return);
  emscripten_fiber_swap(&detour.caller, &detour.fiber);
  if (detour.thrown) std::rethrow_exception(detour.thrown);
}

void call_deeper(const std::function<void()>& work) {
  static int depth = 0;
  const struct Level {
    Level() { ++depth; }
    ~Level() { --depth; }
  } level;
  depth % calls_in_a_fiber == 0 ? call_in_fiber(work) : work();
}

}  // namespace

qb::Process this_process() {
  return {.call_deeper = call_deeper, .stack_bytes = emscripten_stack_get_free() / 4 * 3};
}

}  // namespace retrace::web
