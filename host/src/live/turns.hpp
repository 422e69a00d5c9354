// When a host that runs in real time takes its turn, and whether it then shows a picture.
#pragma once

#include <algorithm>
#include <retrace/emu/machine.hpp>

#include "live/pacer.hpp"
#include "xray/playback.hpp"

namespace retrace {

// As soon as the beam has finished a picture.
inline Time next_turn(const Machine& machine, const Playback& playback) {
  constexpr double longest_turn_seconds = 0.025;  // of wall time without a look at the keys
  const Beam& beam = machine.card().beam();
  Time picture_end = beam.top() + beam.timing().lines_shown * beam.timing().line;
  if (picture_end <= machine.now()) picture_end += beam.timing().frame();
  const Time turn = from_seconds(longest_turn_seconds / playback.slowdown());
  return std::min({picture_end, machine.now() + turn, playback.next_pause()});
}

// A host that is late leaves most pictures out.
inline bool has_time_for_picture(Pacer::Clock::duration lead, Pacer::Clock::time_point last_picture) {
  using namespace std::chrono_literals;
  return lead > -17ms || Pacer::Clock::now() - last_picture > 100ms;
}

}  // namespace retrace
