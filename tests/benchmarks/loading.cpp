// Checking, porting and getting ready to interpret, on programs of growing size.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <retrace/language/interpreter.hpp>
#include <retrace/language/load.hpp>
#include <retrace/language/port.hpp>

namespace {

/// Twenty lines of everyday BASIC at a time, each twenty with names of its own.
std::string program_of(std::int64_t lines) {
  std::string main, subroutines = "END\n", procedures;
  for (std::int64_t n = 0; n < lines / 20; ++n) {
    main += fmt::format(R"(' Scene {0}
DIM trail{0}(63)
Scene{0}: FOR i% = 0 TO 63
  trail{0}(i%) = RND * 320 + RND
  IF trail{0}(i%) > 300 THEN GOSUB Bounce{0} ELSE Plot{0} trail{0}(i%), i%
NEXT i%
SELECT CASE UCASE$(INKEY$)
  CASE "A" TO "M": GOTO Scene{0}
  CASE ELSE: PRINT USING "###.#"; speed{0}
END SELECT
)",
                        n);
    subroutines += fmt::format(R"(Bounce{0}:
  speed{0} = -speed{0} * .9
  SOUND 440 + i%, 1
RETURN
)",
                               n);
    procedures += fmt::format(R"(
SUB Plot{0} (x, y%)
  w = x * ATN(1) / 45
  LINE (x, y%)-STEP(COS(w) * 9, SIN(w) * 9), y% AND 15
  x = x + 1
END SUB
)",
                              n);
  }
  return main + subroutines + procedures;
}

template <class Use>
void load_lines(benchmark::State& state, Use use) {
  const std::string source = program_of(state.range(0));
  for ([[maybe_unused]] auto round : state) {
    const auto loaded = retrace::language::load_text(source, "BIG.BAS");
    if (loaded.program == nullptr) return state.SkipWithError(loaded.diagnostics[0].message.c_str());
    use(*loaded.program);
  }
  state.SetComplexityN(state.range(0));
}

void port_lines(benchmark::State& state) {
  load_lines(state, [](const auto& program) { benchmark::DoNotOptimize(retrace::porter::port(program)); });
}

void prepare_lines(benchmark::State& state) {
  load_lines(state, [](const auto& program) { const retrace::interpreter::Interpreter ready(program); });
}

}  // namespace

BENCHMARK(port_lines)->Arg(2500)->Arg(10000)->Arg(40000)->Unit(benchmark::kMillisecond)->Complexity();
BENCHMARK(prepare_lines)->Arg(2500)->Arg(10000)->Arg(40000)->Unit(benchmark::kMillisecond)->Complexity();
