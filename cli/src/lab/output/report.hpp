// All the experiments as one HTML page that needs no other file.
#pragma once

#include "lab/findings/findings.hpp"

namespace retrace::lab {

std::string make_report(const Request& request);

}  // namespace retrace::lab
