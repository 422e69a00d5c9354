// Host time of the drawing statements. The argument is the SCREEN.
#include <benchmark/benchmark.h>

#include <retrace/basic.hpp>
#include <retrace/runtime.hpp>

using namespace qb;

namespace {

struct Pc {
  explicit Pc(const benchmark::State& state) { SCREEN(state.range(0)); }

  retrace::Machine machine{{.adapter = retrace::Adapter::vga}};
  Runtime runtime{machine};
};

void spans(benchmark::State& state) {
  const Pc pc(state);
  for (int k = 0; state.KeepRunning(); ++k) LINE({k & 7, 0}, {300, 199}, k & 15, BF);
}

void lines(benchmark::State& state) {
  const Pc pc(state);
  for (int k = 0; state.KeepRunning(); k = (k + 1) % 8000) {
    LINE({k * 7 % 320, k * 3 % 200}, {k * 11 % 320, k * 5 % 200}, k & 15);
  }
}

void circles(benchmark::State& state) {
  const Pc pc(state);
  for (int k = 0; state.KeepRunning(); k = (k + 1) % 8000)
    CIRCLE({k * 7 % 320, k * 3 % 200}, 5 + k % 97, k & 15);
}

void points(benchmark::State& state) {
  const Pc pc(state);
  for (int k = 0; state.KeepRunning(); k = (k + 1) % 32768) PSET({k & 255, k >> 8}, k & 15);
}

void paint(benchmark::State& state) {
  const Pc pc(state);
  for (int i = 0; i < 19; ++i) LINE({i * 16, i * 37 % 150}, STEP({9, 40}), 3, B);
  for (int k = 0; state.KeepRunning(); ++k) PAINT({319, 199}, 1 + (k & 1), 3);
}

void put(benchmark::State& state) {
  const Pc pc(state);
  Array<Integer> image(600);
  for (int i = 0; i < 32; ++i) LINE({i, 0}, {31 - i, 31}, i & 15);
  GET({0, 0}, {31, 31}, image);
  for (int k = 0; state.KeepRunning(); k = (k + 1) % 8000) PUT({k * 7 % 287, k * 3 % 167}, image);
}

void in_each_layout(benchmark::internal::Benchmark* benchmark) { benchmark->Arg(1)->Arg(9)->Arg(13); }

}  // namespace

BENCHMARK(spans)->Apply(in_each_layout);
BENCHMARK(lines)->Apply(in_each_layout);
BENCHMARK(circles)->Apply(in_each_layout);
BENCHMARK(points)->Apply(in_each_layout);
BENCHMARK(paint)->Apply(in_each_layout);
BENCHMARK(put)->Apply(in_each_layout);
