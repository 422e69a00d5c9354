// The script that started the engine. `Page` in ../src/engine/page.ts says what it offers.
#pragma once

#include <emscripten/val.h>

namespace retrace::web {

using emscripten::val;

inline val page() { return val::module_property("page"); }

}  // namespace retrace::web
