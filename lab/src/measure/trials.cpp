#include "measure/trials.hpp"

#include <algorithm>
#include <retrace/host/display.hpp>
#include <retrace/host/platform.hpp>

#include "output/camera.hpp"

namespace retrace::lab {
namespace {

// When that share of the picture's changes has passed.
double time_of_change(const Measurement& run, double share) {
  auto changes = static_cast<int>(share * static_cast<double>(std::ssize(run.frames) - run.repeated()));
  const auto frame = std::ranges::find_if(run.frames, [&changes](const Measurement::ShownFrame& shown) {
    return !shown.repeated && changes-- <= 0;
  });
  return frame != run.frames.end() ? frame->start : 0;
}

// Keeps every few frames.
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

void hurry_clock(Machine& machine) {
  const std::int64_t divisor = machine.pit().channel(0).divisor() * 5 / 8;
  machine.out(0x40, static_cast<std::uint8_t>(divisor));
  machine.out(0x40, static_cast<std::uint8_t>(divisor >> 8));
}

}  // namespace

std::variant<Options, qb::detail::ExitStatus> Trials::parse_options(const Subject& subject,
                                                                    const std::string& name,
                                                                    std::vector<std::string> words) {
  words.insert(words.begin(), {name, "--quiet", "--scratch", "--measure", "--seconds", "10"});
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  std::variant<Options, qb::detail::ExitStatus> parsed;
  subject([&](const auto& /*program*/, const qb::Defaults& defaults) {
    parsed = qb::detail::parse_command_line(static_cast<int>(arguments.size()), arguments.data(), defaults);
    return 0;
  });
  return parsed;
}

std::optional<Measurement> Trials::measure(std::function<void(const Message&)> failed) {
  std::optional<Measurement> result;
  exit_status_ = start(options_, {.measured = [&result](Measurement seen) { result = std::move(seen); },
                                  .failed = std::move(failed)});
  if (result && result->ending == Stop::interrupted) throw Stop{Stop::interrupted};
  using Following = Measurement::Following;
  if (result && result->follows_clock != Following::no)
    result->follows_clock = follows_clock(*result) ? Following::yes : Following::no;
  return result;
}

// With a faster timer chip, things that follow TIMER get ahead. A clock in a corner changes too little.
bool Trials::follows_clock(const Measurement& run) const {
  const double trial_seconds = std::max(2., 8 / run.loops_per_second.value_or(1));
  const Time from = from_seconds(time_of_change(run, 0.25));
  const auto sample = [&](bool hurried) {
    Sampler sampler;
    const auto attach = [&](Machine& machine) {
      machine.attach(sampler);
      machine.scan_from(from);
      if (hurried) machine.schedule(from, [&machine] { hurry_clock(machine); });
    };
    Options options = plain_options(to_seconds(from) + trial_seconds);
    options.setup.cures.flicker = true;
    rerun(options, {.booted = attach});
    return sampler.pictures;
  };
  const auto usual = sample(false), hurried = sample(true);
  std::int64_t by_clock = 0, by_time = 0;
  for (std::size_t i = 1; i < std::min(usual.size(), hurried.size()); ++i) {
    by_clock += pixels_differing(usual[i], hurried[i]);
    by_time += pixels_differing(usual[i], usual[i * 5 / 8]);
  }
  return 2 * by_clock > by_time;
}

Measurement Trials::measure_with(Cures cures) const {
  Options options = plain_options(to_seconds(options_.limit));
  options.measure = true;
  options.setup.cures = cures;
  Measurement result;
  rerun(options, {.measured = [&result](Measurement run) { result = std::move(run); }});
  return result;
}

std::string Trials::film(Cures cures, const Measurement& run) const {
  constexpr double length = 4;
  const double from = std::max(std::min(time_of_change(run, 0.1), run.seconds - length), 0.);
  Options options = plain_options(std::min(from + length, run.seconds));
  options.setup.cures = cures;
  Camera camera(from);
  std::optional<Display> display;
  const auto attach = [&](Machine& machine) {
    machine.attach(display.emplace(machine, false));
    display->add(camera);
    machine.scan_from(machine.now());
  };
  rerun(options, {.booted = attach});
  return camera.finish();
}

Options Trials::plain_options(double seconds) const {
  Options options = options_;
  options.limit = from_seconds(seconds);
  options.measure = options.xray = false;
  options.slow = 1;
  options.screenshot = options.frames = options.record = options.wav = options.trace = std::nullopt;
  return options;
}

int Trials::start(Options options, const Onlookers& onlookers) const {
  return subject_([&](const auto& program, const qb::Defaults& defaults) {
    options.inspector = defaults.inspector;
    return run_program(options, program, onlookers);
  });
}

void Trials::rerun(const Options& options, const Onlookers& onlookers) const {
  const platform::QuietErrors quiet;
  start(options, onlookers);
  if (platform::interrupted()) throw Stop{Stop::interrupted};
}

}  // namespace retrace::lab
