// Pitch and length, measured in the WAV file.
#include <cstring>
#include <retrace/basic.hpp>
#include <retrace/host/wav.hpp>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

using namespace qb;

namespace {

constexpr double sample_rate = 44'100;
constexpr double interrupt_seconds = 2'048 / 1'193'181.8;  // QBasic's unit for the length of a note

struct Heard {
  double start, length, hertz;
};

// Each stretch of sound between two silences.
std::vector<Heard> notes_in(const std::string& wav) {
  std::vector<std::int16_t> samples((wav.size() - 44) / 2);
  std::memcpy(samples.data(), &wav[44], samples.size() * 2);
  std::vector<Heard> notes;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i] == 0) continue;
    const std::size_t first = i;
    std::vector<double> rises;
    for (; i + 1 < samples.size() && (samples[i] != 0 || samples[i + 1] != 0); ++i) {
      if (samples[i] < 0 && samples[i + 1] >= 0) rises.push_back(static_cast<double>(i));
    }
    rises.pop_back();  // it may be the end of the note
    const double hertz = static_cast<double>(rises.size() - 1) * sample_rate / (rises.back() - rises.front());
    notes.push_back(
        {static_cast<double>(first) / sample_rate, static_cast<double>(i - first) / sample_rate, hertz});
  }
  return notes;
}

template <class Program>
std::vector<Heard> listen(Program program) {
  const test::ScratchFolder folder;
  retrace::WavRecorder recorder(folder / "a.wav");
  test::Pc pc;
  pc.machine.attach(recorder);
  program();
  pc.machine.wait_until(retrace::from_seconds(5));
  recorder.finish(pc.machine.now());
  const std::string wav = folder.read("a.wav");
  REQUIRE(wav.size() == 44 + 5 * 2 * 44'100);
  return notes_in(wav);
}

void check_note(const Heard& note, double hertz, int interrupts) {
  CHECK(note.hertz == Approx(hertz).epsilon(0.002));
  CHECK(note.length == Approx(interrupts * interrupt_seconds).margin(0.0002));
}

}  // namespace

TEST_CASE("SOUND has its pitch and QBasic's length") {
  const auto notes = listen([] {
    SOUND(440, 18.2);
    SOUND(0, 1);
    SOUND(3000, 1);
    SOUND(32767, 2);
  });
  REQUIRE(notes.size() == 2);
  check_note(notes[0], 440, 600);
  check_note(notes[1], 1'193'181.8 / 397, 33);
  CHECK(notes[1].start == Approx(633 * interrupt_seconds).margin(0.001));
}

TEST_CASE("PLAY follows octave, length, tempo, dots and articulation") {
  const auto notes = listen([] { PLAY("T120 L4 O2 A > MS C8 MN N1. T77 O5 F#13 ML T120 O3 B-.."); });
  REQUIRE(notes.size() == 5);
  check_note(notes[0], 440, 262);
  check_note(notes[1], 523, 112);
  check_note(notes[2], 65, 393);
  check_note(notes[3], 2960, 124);
  check_note(notes[4], 932, 525);
}

TEST_CASE("BEEP and the speaker's ports sound too") {
  const auto notes = listen([] {
    BEEP();
    SLEEP(1);
    OUT(0x43, 0xB6);
    OUT(0x42, 0xA9);
    OUT(0x42, 0x04);
    OUT(0x61, INP(0x61) | 3);
  });
  REQUIRE(notes.size() == 2);
  check_note(notes[0], 800, 150);
  CHECK(notes[1].hertz == Approx(1'000).epsilon(0.002));
}

TEST_CASE("the foreground waits for its notes, and the background does not") {
  const test::Pc pc;
  PLAY("MB ML CDEF");
  CHECK(seconds_since_boot() < 0.001);
  PLAY("MF G");
  CHECK(seconds_since_boot() == Approx(4 * 300 * interrupt_seconds).margin(0.001));
}

TEST_CASE("a note gives channel 0 its usual rate back") {
  const test::Pc pc;
  OUT(0x40, 0);
  OUT(0x40, 0x10);
  SOUND(440, 1);
  CHECK(pc.machine.pit().channel(0).divisor() == 65'536);
}
