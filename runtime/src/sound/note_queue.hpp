// The notes that wait for the speaker. They sound through PIT channel 2 while the program goes on.
#pragma once

#include <cstdint>
#include <deque>

#include "core/runtime.hpp"

namespace qb::detail {

struct Note {
  int hertz;         // 0 is a rest
  int length;        // in 400ths of a second, nominally
  bool gap = false;  // not counted as a note: the silence that parts two of them, or a BEEP
};

/// What lasts from one PLAY to the next.
struct PlaySettings {
  int octave = 4;
  int note_value = 4;
  int tempo = 120;
  int sounding_eighths = 7;  // MN; ML is 8 and MS 6
  bool background = false;   // MB, which SOUND obeys too
};

class NoteQueue {
 public:
  NoteQueue() = default;
  NoteQueue(const NoteQueue&) = delete;
  NoteQueue& operator=(const NoteQueue&) = delete;
  ~NoteQueue();

  /// Waits for room first.
  void add(Note note);
  /// PLAY(0): the notes that have not begun.
  int notes_waiting() const;
  /// For ON PLAY: whether, since the last call, a note has begun and left exactly `count` notes waiting.
  bool take_fall_to(int count);

  /// Waits until at most one note is left, counting the one that is sounding.
  void wait_for_last_note() const;
  void wait_for_silence() const;
  void silence();
  /// Also gives the tick its usual rate again, as CLEAR, RUN and CHAIN do.
  void release_hardware();

 private:
  void sound_first(retrace::Time next_interrupt);
  void count_first_as_begun();
  void end_first();

  std::deque<Note> queue_;  // the first one sounds
  bool first_has_begun_ = false;
  std::uint64_t counts_fallen_to_ = 0;  // a bit for each
};

}  // namespace qb::detail
