// A verdict as a file: for programs to read, and for people.
#pragma once

#include <retrace/lab/measure/trials.hpp>
#include <retrace/lab/measure/verdict.hpp>

namespace retrace::lab {

std::string json_of(const Measurement& run, const Verdict& verdict);

// One HTML page that needs no other file. It tries the cure out.
std::string report_of(const Measurement& run, const Verdict& verdict, const Trials& trials);

}  // namespace retrace::lab
