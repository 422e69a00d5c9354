#include <cmath>
#include <retrace/basic/error.hpp>
#include <retrace/basic/sound.hpp>

#include "core/state.hpp"
#include "devices/costs.hpp"
#include "sound/note_queue.hpp"

namespace qb {

using namespace detail;

// In the foreground, SOUND returns once at most one other note is ahead of its own.
void SOUND(Number hertz, Number ticks) {
  const int pitch = hertz.to_integer();
  const float length = ticks.to_single();
  require(length >= 0 && length <= 65'535 && (length == 0 || pitch == 0 || pitch >= 37));
  retrace::statement(device_cost::sound);
  auto& queue = state().notes;
  if (length == 0) return queue.silence();
  if (!state().play_settings.background) queue.wait_for_last_note();
  queue.add({pitch, static_cast<int>(std::lrint(22.0 * length))});
}

// QBasic leaves the beep itself to the BIOS, which DOSBox keeps silent: pitch and length are a guess.
void BEEP() {
  retrace::statement(device_cost::sound);
  auto& queue = state().notes;
  queue.wait_for_silence();
  queue.add({.hertz = 800, .length = 100, .gap = true});
  queue.wait_for_silence();
}

Integer PLAY_COUNT(Number /*ignored*/) {
  retrace::charge(device_cost::inp);
  observers().rest({retrace::Rest::sound});
  return state().notes.notes_waiting();
}

}  // namespace qb
