// The cure that fits a Measurement: an option to try, and the lines to change.
#pragma once

#include <retrace/lab/measure/verdict.hpp>

namespace retrace {

class Prescription {
 public:
  explicit Prescription(const Measurement& run);

  Cures cures;
  std::vector<Verdict::Remark> remarks;

 private:
  void mend_late_flip(const Measurement& run);
  void mend_erasing(const Measurement& run);
  void mend_pace(const Measurement& run);

  bool advises_wait_ = false;
};

inline std::vector<QuotedLine> lines_of(const std::optional<QuotedLine>& line) {
  return line ? std::vector{*line} : std::vector<QuotedLine>{};
}

}  // namespace retrace
