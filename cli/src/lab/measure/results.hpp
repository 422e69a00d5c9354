// A verdict as a file: for programs to read, and for people.
#pragma once

#include <retrace/lab/cure/prescription.hpp>

namespace retrace::lab {

std::string json_of(const Measurement& run, const Prescription& prescription);

// One HTML page that needs no other file. It shows the program beside what the cures make of it.
std::string report_of(const language::Program& program, const Measurement& run, const Verdict& verdict,
                      Cures cures, const Trials& trials);

}  // namespace retrace::lab
