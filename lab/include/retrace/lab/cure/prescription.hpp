// The cures for a program that were tried and seen to work, in words.
#pragma once

#include <retrace/lab/cure/repair.hpp>
#include <retrace/lab/measure/verdict.hpp>

namespace retrace::lab {

struct Prescription {
  // `measured` is as for find_repair.
  Prescription(const Trials& trials, const language::Program& program, const Measurement& measured);

  std::optional<Repair> repair;
  Cures cures;  // those that were on already, and those that help
  // What the repair does and gains, or why there is none. Then what the cures gain.
  std::vector<Verdict::Remark> remarks;
};

// The changes in the unified format, without the names of the files.
std::vector<std::string> diff_of(const std::vector<std::string>& lines, const text::LineChanges& changes);

}  // namespace retrace::lab
