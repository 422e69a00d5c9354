#include "sound/note_queue.hpp"

#include <algorithm>
#include <utility>

namespace qb::detail {
namespace {

constexpr std::size_t capacity = 38;  // PLAY(0) stops at 38 legato notes, or 19 with their gaps
constexpr int nominal_pit_hertz = 1'193'180;
constexpr int inaudible_divisor = 2;  // port 61h stays on during a rest

// QBasic times notes by a fast interrupt of its own, and counts three of those for two units of length.
constexpr retrace::Time fast_interrupt = retrace::PitClocks{2'048};
retrace::Time duration(int length) { return fast_interrupt * (std::int64_t{length} * 3 / 2); }

void program_channel(retrace::Machine& pc, int channel, int divisor) {
  const auto port = static_cast<std::uint16_t>(0x40 + channel);
  pc.out(0x43, static_cast<std::uint8_t>(channel << 6 | 0x36));
  pc.out(port, static_cast<std::uint8_t>(divisor));
  pc.out(port, static_cast<std::uint8_t>(divisor >> 8));
}

void restore_tick_rate(retrace::Machine& pc) {
  if (pc.pit().channel(0).divisor() != 0x10000) program_channel(pc, 0, 0);
}

void wait_for_speaker() {
  observers().rest({retrace::Rest::sound, true});
  machine().wait_for_event();
  observers().rest({retrace::Rest::sound, true});
}

}  // namespace

NoteQueue::~NoteQueue() { machine().cancel(this); }

void NoteQueue::add(Note note) {
  if (note.length == 0) return;
  while (queue_.size() >= capacity + (first_has_begun_ ? 1 : 0)) wait_for_speaker();
  queue_.push_back(note);
  // After silence, the next timer interrupt is an ordinary tick.
  if (queue_.size() == 1) sound_first(machine().pit().channel(0).next_rise(machine().now()));
}

int NoteQueue::notes_waiting() const {
  return static_cast<int>(
      std::ranges::count(queue_.begin() + (first_has_begun_ ? 1 : 0), queue_.end(), false, &Note::gap));
}

bool NoteQueue::take_fall_to(int count) { return (std::exchange(counts_fallen_to_, 0) >> count & 1) != 0; }

void NoteQueue::wait_for_last_note() const {
  while (std::ranges::count(queue_, false, &Note::gap) > 1) wait_for_speaker();
}

void NoteQueue::wait_for_silence() const {
  while (!queue_.empty()) wait_for_speaker();
}

void NoteQueue::silence() {
  queue_.clear();
  first_has_begun_ = false;
  machine().cancel(this);
  machine().out(0x61, machine().in(0x61) & 0x0C);
}

void NoteQueue::release_hardware() {
  silence();
  restore_tick_rate(machine());
}

// QBasic takes a note off its queue in a timer interrupt, so PLAY(0) counts the note until then (recorded
// case `queue-foreground`).
void NoteQueue::sound_first(retrace::Time next_interrupt) {
  retrace::Machine& pc = machine();
  // QBasic reprograms channel 0 for its notes, so a program loses the rate that it had set.
  restore_tick_rate(pc);
  const Note& note = queue_.front();
  program_channel(pc, 2, note.hertz == 0 ? inaudible_divisor : nominal_pit_hertz / note.hertz);
  pc.out(0x61, (pc.in(0x61) & 0x0C) | 3);
  first_has_begun_ = false;
  pc.schedule(
      next_interrupt, [this] { count_first_as_begun(); }, this);
  pc.schedule(
      pc.now() + duration(note.length), [this] { end_first(); }, this);
}

void NoteQueue::count_first_as_begun() {
  if (std::exchange(first_has_begun_, true) || queue_.front().gap) return;
  counts_fallen_to_ |= std::uint64_t{1} << notes_waiting();
}

void NoteQueue::end_first() {
  count_first_as_begun();
  queue_.pop_front();
  if (queue_.empty()) return silence();
  machine().cancel(this);
  sound_first(machine().now() + fast_interrupt);
}

}  // namespace qb::detail
