#include <benchmark/benchmark.h>

#include <random>
#include <retrace/emu/machine.hpp>

namespace {

using namespace retrace;

enum Change { every_line, same_words, nothing };

// A frame of 640x350. For `every_line` it alternates between two pages of noise.
void scan_out(benchmark::State& state, int mode, Change change) {
  Machine machine;
  machine.video_bios().set_mode(mode);
  std::mt19937 random(1);
  for (std::uint32_t& word : machine.video_memory_to_change()) word = static_cast<std::uint32_t>(random());
  const Card& card = machine.card();
  ScanOut scanner;
  std::uint16_t address = 0;
  for ([[maybe_unused]] auto round : state) {
    if (change == every_line) address ^= 0x8000;
    if (change == same_words) scanner.memory_or_registers_changed();
    scanner.begin_frame(card.registers(), 0, {}, address);
    scanner.draw_until(350, card.registers(), card.memory());
    benchmark::DoNotOptimize(scanner.frame().pixels.data());
  }
}

BENCHMARK_CAPTURE(scan_out, screen_9_all_new, 0x10, every_line);
BENCHMARK_CAPTURE(scan_out, screen_9_rewritten_alike, 0x10, same_words);
BENCHMARK_CAPTURE(scan_out, screen_9_untouched, 0x10, nothing);
BENCHMARK_CAPTURE(scan_out, text_all_new, 0x03, every_line);

}  // namespace
