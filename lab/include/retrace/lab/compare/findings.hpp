// A comparison of two programs, in words and as a picture.
#pragma once

#include <retrace/lab/compare/comparison.hpp>

namespace retrace::lab {

struct ComparisonFindings {
  ComparisonFindings(const std::array<std::string, 2>& names, const Subject& first, const Subject& second);

  bool are_same = false;
  std::string text;
  std::optional<Image> picture;  // of the first difference
};

}  // namespace retrace::lab
