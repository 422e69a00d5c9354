// How much a picture shows of a program.
#pragma once

#include <retrace/emu/machine.hpp>

namespace retrace::lab {

// 0 for a blank screen, about 0.1 for a page of text, and over 1 for a full drawing in many colours. It
// counts the cells of the text grid: one with an edge in it counts most, and one with a letter or with noise
// far less. The Machine only says how large those cells are.
double richness_of(const Frame& frame, const Machine& machine);

}  // namespace retrace::lab
