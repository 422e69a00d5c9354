// A short run on a scratch drive, to learn which files a program opens.
#pragma once

#include <filesystem>
#include <retrace/language/program.hpp>
#include <set>

#include <retrace/runner/options.hpp>

namespace retrace::cli {

struct TrialRun {
  /// The drive is the program's own folder, as it is in a page. Without --keys, a few usual ones are typed.
  TrialRun(const language::Program& program, runner::Options options);

  std::set<std::filesystem::path> opened;
  std::set<std::filesystem::path> sources;  // of the programs that it started
};

}  // namespace retrace::cli
