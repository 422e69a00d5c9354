// PLAY's music language. The recorded suite `sound` holds its rules.
#include <algorithm>
#include <array>
#include <retrace/basic/error.hpp>
#include <retrace/basic/sound.hpp>

#include "core/macro_reader.hpp"
#include "core/state.hpp"
#include "devices/costs.hpp"
#include "sound/note_queue.hpp"

namespace qb {
namespace {

using namespace detail;

constexpr int top_octave = 6;
constexpr std::array top_octave_hertz{4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902};
constexpr std::string_view semitone_names = "C D EF G A B";

// Notes count from 1, the C of octave 0; 0 is a rest.
int hertz_of(int note) {
  if (note == 0) return 0;
  const int octaves_down = top_octave - (note - 1) / 12;
  return (2 * top_octave_hertz[(note - 1) % 12] + (1 << octaves_down)) >> (octaves_down + 1);
}

class Player {
 public:
  explicit Player(Text tune) : reader_(tune) {}

  // The whole tune is queued first. In the foreground, PLAY then returns as its last note begins.
  void play() {
    while (!reader_.at_end()) {
      retrace::spend(device_cost::play_command);
      obey(reader_.next());
    }
    if (!settings_.background) queue_.wait_for_last_note();
  }

 private:
  void obey(char command) {
    switch (command) {
      case 'O': settings_.octave = number(0, top_octave); break;
      case '>': settings_.octave = std::min(settings_.octave + 1, top_octave); break;
      case '<': settings_.octave = std::max(settings_.octave - 1, 0); break;
      case 'L': settings_.note_value = number(1, 64); break;
      case 'T': settings_.tempo = number(32, 255); break;
      case 'M': set_mode(reader_.next()); break;
      case 'N': sound(number(0, 84), settings_.note_value); break;
      case 'P': sound(0, number(0, 64)); break;
      case 'X': reader_.include_substring(); break;
      default: named_note(command);
    }
  }

  void set_mode(char letter) {
    switch (letter) {
      case 'B':
      case 'F': settings_.background = letter == 'B'; break;
      case 'L': settings_.sounding_eighths = 8; break;
      case 'N': settings_.sounding_eighths = 7; break;
      case 'S': settings_.sounding_eighths = 6; break;
      default: raise(error::illegal_function_call);
    }
  }

  void named_note(char letter) {
    require(letter >= 'A' && letter <= 'G');
    int semitone = static_cast<int>(semitone_names.find(letter));
    if (const char sign = reader_.peek(); sign == '#' || sign == '+' || sign == '-') {
      semitone += reader_.next() == '-' ? -1 : 1;
      require(semitone >= 0 && semitone < 12 && semitone_names[semitone] == ' ');  // only black keys
    }
    int value = 0;
    if (const char next = reader_.peek(); next >= '0' && next <= '9') {
      value = number(0, 64);
    } else if (next == ';') {
      reader_.next();
    }
    sound(12 * settings_.octave + semitone + 1, value == 0 ? settings_.note_value : value);
  }

  void sound(int note, int value) {
    int length = value == 0 ? 0 : 96'000 / (settings_.tempo * value);
    for (int dot = length / 2; reader_.peek() == '.'; dot /= 2) {
      reader_.next();
      length += dot;
    }
    const int eighths = note == 0 ? 8 : settings_.sounding_eighths;
    queue_.add({hertz_of(note), length * eighths / 8});
    queue_.add({.hertz = 0, .length = length * (8 - eighths) / 8, .gap = true});
  }

  int number(int lowest, int highest) {
    const int value = reader_.number().value_or(-1);
    require(value >= lowest && value <= highest);
    return value;
  }

  MacroReader reader_;
  PlaySettings& settings_ = state().play_settings;
  NoteQueue& queue_ = state().notes;
};

}  // namespace

void PLAY(Text tune) {
  Player(tune).play();
  retrace::statement(device_cost::play);
}

}  // namespace qb
