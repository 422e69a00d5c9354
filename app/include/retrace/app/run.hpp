// qb::run for a program that is more than a plain function, as the interpreter's is.
#pragma once

#include <functional>
#include <retrace/basic/run.hpp>

namespace retrace::app {

int run(int argc, char** argv, const std::function<void()>& program, const qb::Defaults& defaults);

}  // namespace retrace::app
