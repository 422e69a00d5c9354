// The notes that wait for the speaker. They sound through PIT channel 2 while the program goes on.
#pragma once

#include <deque>

#include "core/runtime.hpp"

namespace qb::detail {

struct Note {
  int hertz;         // 0 is a rest
  int length;        // in 400ths of a second, nominally
  bool gap = false;  // the silence that parts two notes; it is not counted as one
};

class NoteQueue {
 public:
  NoteQueue() = default;
  NoteQueue(const NoteQueue&) = delete;
  NoteQueue& operator=(const NoteQueue&) = delete;
  ~NoteQueue();

  /// Waits for room first.
  void add(Note note);
  /// Counting the one that sounds.
  int notes() const;
  void wait_until_at_most(int count) const;
  void wait_for_silence() const;
  void silence();

  bool background = false;  // MB

 private:
  void start_first();

  std::deque<Note> queue_;
};

inline int notes_waiting() { return state<NoteQueue>().notes(); }

}  // namespace qb::detail
