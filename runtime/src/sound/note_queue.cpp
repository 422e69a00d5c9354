#include "sound/note_queue.hpp"

#include <algorithm>

namespace qb::detail {
namespace {

constexpr std::size_t capacity = 38;  // PLAY(0) stops at 38 legato notes, or 19 with their gaps
constexpr int nominal_pit_hertz = 1'193'180;
constexpr int inaudible_divisor = 2;  // port 61h stays on during a rest

// QBasic times notes by a fast interrupt of its own, and counts three of those for two units of length.
retrace::Time duration(int length) { return retrace::PitClocks{2'048} * (std::int64_t{length} * 3 / 2); }

void program_channel(retrace::Machine& pc, int channel, int divisor) {
  const auto port = static_cast<std::uint16_t>(0x40 + channel);
  pc.out(0x43, static_cast<std::uint8_t>(channel << 6 | 0x36));
  pc.out(port, static_cast<std::uint8_t>(divisor));
  pc.out(port, static_cast<std::uint8_t>(divisor >> 8));
}

void wait_for_speaker() {
  machine().rest({retrace::Rest::sound, true});
  machine().wait_for_event();
  machine().rest({retrace::Rest::sound, true});
}

}  // namespace

NoteQueue::~NoteQueue() { machine().cancel(this); }

void NoteQueue::add(Note note) {
  if (note.length == 0) return;
  while (queue_.size() >= capacity) wait_for_speaker();
  queue_.push_back(note);
  if (queue_.size() == 1) start_first();
}

int NoteQueue::notes() const { return static_cast<int>(std::ranges::count(queue_, false, &Note::gap)); }

void NoteQueue::wait_until_at_most(int count) const {
  while (notes() > count) wait_for_speaker();
}

void NoteQueue::wait_for_silence() const {
  while (!queue_.empty()) wait_for_speaker();
}

void NoteQueue::silence() {
  queue_.clear();
  machine().cancel(this);
  machine().out(0x61, machine().in(0x61) & 0x0C);
}

void NoteQueue::start_first() {
  retrace::Machine& pc = machine();
  // That fast interrupt is why a program loses its own rate on channel 0.
  if (pc.pit().channel(0).divisor() != 0x10000) program_channel(pc, 0, 0);
  const Note& note = queue_.front();
  program_channel(pc, 2, note.hertz == 0 ? inaudible_divisor : nominal_pit_hertz / note.hertz);
  pc.out(0x61, (pc.in(0x61) & 0x0C) | 3);
  pc.schedule(
      pc.now() + duration(note.length),
      [this] {
        queue_.pop_front();
        queue_.empty() ? silence() : start_first();
      },
      this);
}

}  // namespace qb::detail
