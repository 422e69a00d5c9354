// A program that is a C++ function of this process.
#pragma once

#include <retrace/host/run.hpp>
#include <retrace/runner/program.hpp>

namespace retrace::host {

// A port says where it is in its `sources`, whose relative names start at `home`. Other C++ has lines only if
// it has debug information.
std::unique_ptr<runner::Program> compiled(void (*function)(), const qb::Defaults& defaults = {},
                                          const std::filesystem::path& home = {});

}  // namespace retrace::host
