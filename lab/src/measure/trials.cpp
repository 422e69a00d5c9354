#include <algorithm>
#include <retrace/lab/measure/flicker_cure.hpp>
#include <retrace/lab/measure/measurer.hpp>
#include <retrace/lab/measure/trials.hpp>
#include <retrace/runner/display.hpp>

namespace retrace::lab {
namespace {

// The time by which that share of all the picture's changes has happened.
double time_of_change(const Measurement& run, double share) {
  auto changes = static_cast<int>(share * static_cast<double>(std::ssize(run.frames) - run.repeated()));
  const auto frame = std::ranges::find_if(run.frames, [&changes](const Measurement::ShownFrame& shown) {
    return !shown.repeated && changes-- <= 0;
  });
  return frame != run.frames.end() ? frame->start : 0;
}

// Keeps every eighth frame.
class Sampler : public Host {
 public:
  void show(const Frame& frame) override {
    if (frame.number % 8 == 0) pictures.push_back(frame.pixels);
  }

  std::vector<std::vector<std::uint8_t>> pictures;
};

std::int64_t pixels_differing(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b) {
  if (a.size() != b.size()) return std::ssize(a);
  std::int64_t count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) count += a[i] != b[i] ? 1 : 0;
  return count;
}

void speed_up_clock(Machine& machine) {
  const std::int64_t divisor = machine.pit().channel(0).divisor() * 5 / 8;
  machine.out(0x40, static_cast<std::uint8_t>(divisor));
  machine.out(0x40, static_cast<std::uint8_t>(divisor >> 8));
}

}  // namespace

Trials::Trials(const language::Program& program, runner::Options options, qb::Process process,
               std::function<void(runner::Run&)> booted)
    : program_(program), options_(std::move(options)), process_(process), booted_(std::move(booted)) {
  options_.scratch = true;
  options_.records_input = false;
}

// Runs the program twice, once with a faster timer chip. Things that move by TIMER then get ahead. The
// pictures must differ by much, so that a clock in a corner of the screen does not count.
void Trials::check_use_of_clock(Measurement& run) const {
  using Following = Measurement::Following;
  if (run.follows_clock == Following::no) return;
  const double trial_seconds = std::max(2., 8 / run.loops_per_second.value_or(1));
  const Time from = from_seconds(time_of_change(run, 0.25));
  Cures cures = run.cures;
  cures.flicker = true;
  const auto sample = [&](bool sped_up) {
    Sampler sampler;
    run_trial(options_for(cures, to_seconds(from) + trial_seconds), [&](runner::Run& trial) {
      trial.observers().attach(sampler);
      trial.observers().scan_from(from);
      Machine& machine = trial.machine_to_change();
      if (sped_up) machine.schedule(from, [&machine] { speed_up_clock(machine); });
      trial.execute();
    });
    return sampler.pictures;
  };
  const auto usual = sample(false), sped_up = sample(true);
  std::int64_t by_clock = 0, by_time = 0;
  for (std::size_t i = 1; i < std::min(usual.size(), sped_up.size()); ++i) {
    by_clock += pixels_differing(usual[i], sped_up[i]);
    by_time += pixels_differing(usual[i], usual[i * 5 / 8]);
  }
  run.follows_clock = 2 * by_clock > by_time ? Following::yes : Following::no;
}

Measurement Trials::measure_with(Cures cures) const {
  Measurement result;
  run_trial(options_for(cures, to_seconds(options_.limit)), [&](runner::Run& trial) {
    Measurer measurer(trial.observers(), trial.inspector(), cures);
    trial.execute();
    trial.show_last_picture(nullptr);
    result = measurer.result(trial.reason());
  });
  return result;
}

void Trials::film(Cures cures, const Measurement& run, PictureSink& camera) const {
  constexpr double length = 4;
  const double from = std::max(std::min(time_of_change(run, 0.1), run.seconds - length), 0.);
  run_trial(options_for(cures, std::min(from + length, run.seconds)), [&](runner::Run& trial) {
    runner::Display display(trial.observers());
    trial.observers().scan_from({});
    trial.observers().schedule(from_seconds(from), [&] { display.add(camera); });
    trial.execute();
  });
}

runner::Options Trials::options_for(Cures cures, double seconds) const {
  runner::Options options = options_;
  options.limit = from_seconds(seconds);
  options.cures = cures;
  if (!options.replay) return options;
  auto recording = std::make_shared<runner::Recording>(*options.replay);
  recording->cures = cures;
  options.replay = std::move(recording);
  return options;
}

void Trials::run_trial(const runner::Options& options, const std::function<void(runner::Run&)>& watch) const {
  runner::Run trial(runner::interpreted(program_), options, process_);
  const auto cure = cure_flicker(trial);
  if (booted_) booted_(trial);
  watch(trial);
  if (trial.reason() == Stop::interrupted) throw Stop{Stop::interrupted};
}

}  // namespace retrace::lab
