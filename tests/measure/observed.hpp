// Measures a program, while a host of the test's own counts the pixels of each frame.
#pragma once

#include <algorithm>
#include <retrace/interpreter/interpreter.hpp>
#include <retrace/language/load.hpp>
#include <set>

#include "measure/verdict.hpp"
#include "run_program.hpp"
#include "support/catch.hpp"

namespace test {

struct Conditions {
  const char* cures = "none";
  const char* cpu = "486";
  double seconds = 2;
};

class Observed : retrace::Host {
 public:
  Observed(const std::function<void()>& program, Conditions conditions) { run(program, conditions, nullptr); }

  explicit Observed(const std::string& source, Conditions conditions = {}) {
    const auto loaded = retrace::language::load_text(source, "T.BAS");
    REQUIRE(loaded.program != nullptr);
    retrace::interpreter::Interpreter interpreter(*loaded.program);
    run([&] { interpreter.run(); }, conditions, &interpreter.inspector());
  }

  // Of the frames that have not just so many lit pixels, once the program is under way.
  std::vector<std::size_t> frames_without(std::ptrdiff_t pixels) const {
    return frames_where([&](std::size_t frame) { return lit[frame] != pixels; });
  }
  std::vector<std::size_t> frames_called_damaged() const {
    return frames_where([&](std::size_t frame) { return is_damage(measurement.frames[frame].damage); });
  }
  std::string cure() const { return retrace::Verdict("T.BAS", measurement).cures.names(); }

  retrace::Measurement measurement;
  std::vector<std::ptrdiff_t> lit;
  std::set<std::vector<std::uint8_t>> pictures;
  int repeats = 0;

 private:
  void run(const std::function<void()>& program, Conditions conditions, retrace::Inspector* inspector) {
    qb::detail::Options options;
    options.inspector = inspector;
    options.setup = {.adapter = retrace::Adapter::ega,
                     .cpu = retrace::Cpu::parse(conditions.cpu).value(),
                     .cures = retrace::Cures::parse(conditions.cures).value()};
    options.headless = options.quiet = options.measure = true;
    options.limit = retrace::from_seconds(conditions.seconds);
    const qb::detail::Onlookers onlookers{
        [this](retrace::Machine& machine) { machine.attach(*this); },
        [this](retrace::Measurement seen) { measurement = std::move(seen); }};
    REQUIRE(run_program(options, program, onlookers) == 0);
  }

  void show(const retrace::Frame& frame) override {
    lit.push_back(std::ssize(frame.pixels) - std::count(frame.pixels.begin(), frame.pixels.end(), 0));
    pictures.insert(frame.pixels);
    if (std::exchange(last_, frame.pixels) == frame.pixels) ++repeats;
  }

  std::vector<std::size_t> frames_where(const std::function<bool(std::size_t)>& is_such) const {
    constexpr std::size_t under_way = 15, still_unfinished = 5;
    std::vector<std::size_t> frames;
    for (std::size_t frame = under_way; frame + still_unfinished < lit.size(); ++frame) {
      if (is_such(frame)) frames.push_back(frame);
    }
    return frames;
  }

  std::vector<std::uint8_t> last_;
};

}  // namespace test
