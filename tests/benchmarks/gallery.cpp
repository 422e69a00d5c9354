// A whole gallery, by the command. It needs the pages that scripts/web builds.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "support/shell.hpp"

namespace {

// The lessons all move without end, so each costs a film, as only some programs of a real disk do.
void gallery_of_200(benchmark::State& state) {
  test::Shell shell;
  for (int count = 0; count < 200;) {
    for (const std::filesystem::path& lesson :
         std::filesystem::directory_iterator(RETRACE_SOURCE_DIR "/samples/course")) {
      if (lesson.extension() == ".bas" && count < 200)
        shell.write(fmt::format("disk/{}.BAS", count++), test::bytes_of(lesson));
    }
  }
  while (state.KeepRunning()) {
    if (shell.run("retrace gallery disk -o site") != 0) state.SkipWithError(shell.err.c_str());
  }
}
BENCHMARK(gallery_of_200)->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);

}  // namespace
