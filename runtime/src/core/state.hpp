// All that BASIC remembers during a run. The members are made in this order, and each may use those above it.
// control/restart.cpp says which of them CLEAR, RUN and CHAIN reset.
#pragma once

#include <optional>
#include <retrace/dos/dos.hpp>
#include <retrace/emu/processor.hpp>

#include "console/caret.hpp"
#include "console/console.hpp"
#include "console/keys.hpp"
#include "control/common_block.hpp"
#include "control/flow.hpp"
#include "control/traps.hpp"
#include "core/runtime.hpp"
#include "files/channels.hpp"
#include "graphics/paint.hpp"
#include "memory/address_map.hpp"
#include "print/destination.hpp"
#include "screen/font.hpp"
#include "screen/inked_columns.hpp"
#include "screen/screen.hpp"
#include "sound/note_queue.hpp"
#include "values/data.hpp"
#include "values/random.hpp"
#include "values/space.hpp"

namespace qb::detail {

struct State {
  /// Makes a State the thread's current one for as long as this lives.
  class Current {
   public:
    explicit Current(State* state) : outer_(std::exchange(current_state, state)) {}
    Current(const Current&) = delete;
    Current& operator=(const Current&) = delete;
    ~Current() { current_state = outer_; }

   private:
    State* outer_;
  };

  /// What DOS needs to know of BASIC.
  struct AsDosProgram final : retrace::dos::Program {
    bool handles_errors() const override;
    bool has_open(const std::filesystem::path& file) const override;
    void flush_files() const override;
  };

  /// What STICK and STRIG have read.
  struct Sticks {
    std::array<int, 4> positions{};
    std::array<std::int64_t, 4> presses_reported{};
  };

  /// For the latest error that was raised with advice.
  struct Advice {
    std::optional<Error> error;
    retrace::Message message;
  };

  State(const std::filesystem::path& drive, const Surroundings& surroundings, const Process& given_process);

  const Current current{this};
  const Process process;
  const retrace::Cures cures;
  Substitutes substitutes;
  AsDosProgram as_dos_program;
  retrace::dos::Dos dos;

  // Values and memory.
  Space space;
  Data data;
  Generator generator;
  CommonBlock common;
  AddressMap address_map;
  std::uint16_t segment = AddressMap::data_segment;  // of DEF SEG
  std::optional<retrace::Processor> processor;       // from the first call of machine code on

  // The screen.
  Screen screen;
  Font font;
  InkedColumns inked_columns;
  PaintWorkspace paint_workspace;
  Caret caret;
  Console console;
  SoftKeys soft_keys;

  // Files and other devices.
  Channels channels;
  Destination destination;
  NoteQueue notes;
  PlaySettings play_settings;
  Sticks sticks;

  // Control.
  Flow flow;
  Traps traps;
  Advice advice;
};

inline Screen& screen() { return state().screen; }
inline Console& console() { return state().console; }
inline Channels& channels() { return state().channels; }
inline Destination& destination() { return state().destination; }
inline AddressMap& address_map() { return state().address_map; }
inline retrace::dos::Drive& drive() { return state().dos.drive(); }

/// The screen, for a statement that is an error in SCREEN 0.
inline Screen& graphics_screen() {
  require(!screen().mode().is_text());
  return screen();
}

}  // namespace qb::detail
