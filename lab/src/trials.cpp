#include <algorithm>
#include <retrace/lab/measure/flicker_cure.hpp>
#include <retrace/lab/measure/measurer.hpp>
#include <retrace/lab/trials.hpp>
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

class Sampler : public Host {
 public:
  void show(const Frame& frame) override {
    if (frame.number % 8 == 0) pictures.push_back(frame.pixels);
  }

  std::vector<Trials::Pixels> pictures;
};

std::int64_t pixels_differing(const Trials::Pixels& a, const Trials::Pixels& b) {
  if (a.size() != b.size()) return std::ssize(a);
  std::int64_t count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) count += a[i] != b[i] ? 1 : 0;
  return count;
}

}  // namespace

Cpu faster_than(Cpu cpu) {
  return {std::min(std::max(Cpu::parse("p3")->cycles, 4 * cpu.cycles), Cpu::fastest)};
}

void speed_up_clock(Machine& machine) {
  const std::int64_t divisor = machine.pit().channel(0).divisor() * 5 / 8;
  machine.out(0x40, static_cast<std::uint8_t>(divisor));
  machine.out(0x40, static_cast<std::uint8_t>(divisor >> 8));
}

Trials::Trials(runner::Options options, qb::Process process, RunStep booted)
    : options_(std::move(options)), process_(process), booted_(std::move(booted)) {
  options_.scratch = true;
  options_.records_input = true;
}

Trials Trials::lasting(double seconds) const {
  Trials result = *this;
  result.options_.limit = from_seconds(seconds);
  return result;
}

Trials Trials::with(Cures cures) const {
  return changed([cures](Setup&, Cures& old) { old = cures; });
}

Trials Trials::with(Cpu cpu) const {
  return changed([cpu](Setup& setup, Cures&) { setup.cpu = cpu; });
}

Trials Trials::changed(const std::function<void(Setup&, Cures&)>& change) const {
  Trials result = *this;
  change(result.options_.setup, result.options_.cures);
  if (!options_.replay) return result;
  auto recording = std::make_shared<runner::Recording>(*options_.replay);
  change(recording->setup, recording->cures);
  result.options_.replay = std::move(recording);
  return result;
}

Trials Trials::without_input() const {
  Trials result = *this;
  result.options_.keys.clear();
  if (const auto recording = std::exchange(result.options_.replay, nullptr)) {
    result.options_.setup = recording->setup;
    result.options_.cures = recording->cures;
    result.options_.environment = recording->environment;
    result.options_.limit = std::min(options_.limit, recording->end);
  }
  return result;
}

void Trials::run(std::unique_ptr<runner::Program> program, const RunStep& watch) const {
  runner::Run trial(std::move(program), options_, process_);
  const auto cure = cure_flicker(trial);
  if (booted_) booted_(trial);
  watch(trial);
  if (trial.reason() == Stop::interrupted) throw Stop{Stop::interrupted};
}

Measurement Trials::measure(std::unique_ptr<runner::Program> program, const RunStep& watch) const {
  Measurement result;
  run(std::move(program), [&](runner::Run& trial) {
    Measurer measurer(trial.observers(), trial.inspector(), trial.options().cures);
    if (watch) watch(trial);
    trial.execute();
    trial.show_last_picture(nullptr);
    result = measurer.result(trial.reason());
  });
  return result;
}

std::vector<Trials::Pixels> Trials::sample(const language::Program& program, Time from,
                                           const RunStep& prepare) const {
  Sampler sampler;
  run(runner::interpreted(program), [&](runner::Run& trial) {
    trial.observers().attach(sampler);
    trial.observers().scan_from(from);
    if (prepare) prepare(trial);
    trial.execute();
  });
  return std::move(sampler.pictures);
}

void Trials::check_pace(const language::Program& program, Measurement& measured) const {
  using Following = Measurement::Following;
  if (measured.follows_clock != Following::no)
    measured.follows_clock = moves_by_clock(program, measured) ? Following::yes : Following::no;
  if (!measured.reads_clock || measured.paced_by() != Measurement::Pacer::cpu) return;
  // A program that the clock holds back waits only on a PC that is fast enough.
  const Measurement faster = with(faster_than(measured.setup.cpu))
                                 .lasting(std::min(time_of_change(measured, 0.1) + 2, measured.seconds))
                                 .measure(runner::interpreted(program));
  if (!faster.waits_at || faster.waits_for_keys) return;
  measured.loop_paced_by = faster.loop_paced_by;
  measured.waits_at = faster.waits_at;
}

// Runs the program twice, once with a faster timer chip. Things that move by TIMER then get ahead. The
// pictures must differ by much, so that a clock in a corner of the screen does not count.
bool Trials::moves_by_clock(const language::Program& program, const Measurement& measured) const {
  const double trial_seconds = std::max(2., 8 / measured.loops_per_second.value_or(1));
  const Time from = from_seconds(time_of_change(measured, 0.25));
  Cures cures = measured.cures;
  cures.flicker = true;
  const Trials whole_pictures = with(cures).lasting(to_seconds(from) + trial_seconds);
  const auto usual = whole_pictures.sample(program, from);
  const auto sped_up = whole_pictures.sample(program, from, [from](runner::Run& trial) {
    Machine& machine = trial.machine_to_change();
    machine.schedule(from, [&machine] { speed_up_clock(machine); });
  });
  std::int64_t by_clock = 0, by_time = 0;
  for (std::size_t i = 1; i < std::min(usual.size(), sped_up.size()); ++i) {
    by_clock += pixels_differing(usual[i], sped_up[i]);
    by_time += pixels_differing(usual[i], usual[i * 5 / 8]);
  }
  return 2 * by_clock > by_time;
}

void Trials::film(const language::Program& program, const Measurement& measured, PictureSink& camera) const {
  constexpr double length = 4;
  const double from = std::max(std::min(time_of_change(measured, 0.1), measured.seconds - length), 0.);
  lasting(std::min(from + length, measured.seconds))
      .run(runner::interpreted(program), [&](runner::Run& trial) {
        runner::Display display(trial.observers());
        trial.observers().scan_from({});
        trial.observers().schedule(from_seconds(from), [&] { display.add(camera); });
        trial.execute();
      });
}

}  // namespace retrace::lab
