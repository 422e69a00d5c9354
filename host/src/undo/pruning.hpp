// How long runs are kept. A game that saves at every run must not push out the files that it started with,
// so only routine runs are ever deleted: those that kept nothing but what an earlier run wrote.
#pragma once

#include <retrace/host/kept_run.hpp>

namespace retrace::undo {

bool is_routine(const KeptRun& run, const fs::path& drive);

/// Deletes the drive's oldest routine runs, beyond 50 of them or 1 GB.
void prune_routine_runs(const fs::path& drive);

}  // namespace retrace::undo
