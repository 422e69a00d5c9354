// The script that started the engine. `Page` in ../src/engine/page.ts says what it offers.
#pragma once

#include <emscripten/val.h>

#include <retrace/emu/message.hpp>

namespace retrace::web {

using emscripten::val;

inline val page() { return val::module_property("page"); }

// As `Message` in page.ts.
val to_script(const Message& message);

}  // namespace retrace::web
