#include "compare/giver.hpp"

#include <utility>

namespace retrace::lab {

Giver::Giver(runner::Run& run, const TranscriptRequest& request) : run_(run), request_(request) {
  run.observers().attach(*this);
  run.substitute({.timer = [this](double seconds) { return reading_for(seconds); },
                  .seed = [this](double seed) { return seed_for(seed); }});
  if (request.clock == TranscriptRequest::Clock::fast) speed_up_clock(run.machine_to_change());
}

Given Giver::result() {
  note_input();
  return std::move(noted_);
}

void Giver::rested(Rest rest) {
  has_read_clock_ |= rest.cause == Rest::timer;
  if (rest.cause != Rest::keys) return;
  note_input();
  // A wait is one look, however often it is reported.
  if (!rest.waits || !std::exchange(is_waiting_, true)) ++looks_;
  if (request_.input_as_given) give_input(rest.waits);
}

// When the given readings run out, the clock stands still.
double Giver::reading_for(double seconds) {
  const std::vector<double>& given = request_.given.readings;
  if (request_.clock == TranscriptRequest::Clock::as_given && !given.empty()) {
    const Place place = run_.inspector().place();
    if (place.file() == 0 && place.line() > request_.last_given_line) return seconds;
    seconds = given[std::min(noted_.readings.size(), given.size() - 1)];
  }
  return noted_.readings.emplace_back(seconds);
}

double Giver::seed_for(double seed) {
  if (!has_read_clock_) return seed;
  const std::vector<double>& given = request_.given.seeds;
  return noted_.seeds.emplace_back(noted_.seeds.size() < given.size() ? given[noted_.seeds.size()] : seed);
}

// A held key repeats by the clock, so each repeat is noted as one more press.
void Giver::note_input() {
  const std::int64_t presses = run_.observers().machine().keyboard().presses();
  const auto arrived = std::span(run_.recording().input).subspan(inputs_noted_);
  inputs_noted_ += arrived.size();
  std::int64_t repeats = presses - std::exchange(presses_, presses);
  for (const auto& [time, input] : arrived)
    repeats -= std::holds_alternative<input::Press>(input) || std::holds_alternative<input::Character>(input)
                   ? 1
                   : 0;
  for (; held_ && repeats > 0; --repeats) noted_.input.push_back({looks_, *held_});
  for (const auto& [time, input] : arrived) {
    noted_.input.push_back({looks_, input});
    if (std::holds_alternative<input::Press>(input)) held_ = input;
  }
}

// What is sent now arrives before the next look. A wait gets one input at a time, or the key buffer could
// overflow.
void Giver::give_input(bool waits) {
  run_.machine_to_change().keyboard().stop_repeating();
  const auto& given = request_.given.input;
  while (inputs_given_ < given.size() && (waits || given[inputs_given_].looks <= looks_)) {
    run_.inputs().send(given[inputs_given_++].input);
    if (waits) return;
  }
}

}  // namespace retrace::lab
