// `retrace lab measure`: the lab's verdict on any program.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace retrace::lab {

struct MeasureRequest {
  std::vector<std::string> words;  // the file, and the options that any program takes
  std::optional<std::string> json, report;
};

// Gives the program's exit status.
int measure(MeasureRequest request);

}  // namespace retrace::lab
