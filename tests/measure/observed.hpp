// Measures a program, while a host of the test's own counts the pixels of each frame.
#pragma once

#include <algorithm>
#include <retrace/language/load.hpp>
#include <set>

#include <retrace/host/compiled_program.hpp>
#include <retrace/lab/measure/flicker_cure.hpp>
#include <retrace/lab/measure/measurer.hpp>
#include <retrace/runtime.hpp>
#include "support/catch.hpp"

namespace test {

struct Conditions {
  const char* cures = "none";
  const char* cpu = "486";
  double seconds = 2;
};

class Observed : retrace::Host {
 public:
  Observed(void (*program)(), Conditions conditions) { run(retrace::host::compiled(program), conditions); }

  explicit Observed(const std::string& source, Conditions conditions = {}) {
    const auto loaded = retrace::language::load_text(source, "T.BAS");
    REQUIRE(loaded.program != nullptr);
    run(retrace::runner::interpreted(*loaded.program), conditions);
  }

  // Of the frames that have not just so many lit pixels, once the program is under way.
  std::vector<std::size_t> frames_without(std::ptrdiff_t pixels) const {
    return frames_where([&](std::size_t frame) { return lit[frame] != pixels; });
  }
  std::vector<std::size_t> frames_called_damaged() const {
    return frames_where([&](std::size_t frame) { return is_damage(measurement.frames[frame].damage); });
  }

  retrace::Measurement measurement;
  std::vector<std::ptrdiff_t> lit;
  std::set<std::vector<std::uint8_t>> pictures;
  int repeats = 0;

 private:
  void run(std::unique_ptr<retrace::runner::Program> program, Conditions conditions) {
    retrace::runner::Options options{.limit = retrace::from_seconds(conditions.seconds)};
    retrace::runner::SetupNames{.cpu = conditions.cpu, .cures = conditions.cures}.apply_to(options);
    retrace::runner::Run run(std::move(program), options, qb::this_process());
    const auto cure = retrace::cure_flicker(run);
    retrace::Measurer measurer(run.observers(), run.inspector(), options.cures);
    run.observers().attach(*this);
    run.execute();
    run.show_last_picture(nullptr);
    REQUIRE(!run.has_failed());
    measurement = measurer.result(run.reason());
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
