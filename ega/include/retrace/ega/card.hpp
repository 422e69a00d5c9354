// IBM's Enhanced Graphics Adapter with 256 KB, or the VGA that grew out of it.
//
//   CPU -> graphics controller -> sequencer -> memory -> CRTC -> attribute controller -> (DAC) -> monitor
//          3CEh                   3C4h                   3D4h    3C0h                    3C6h
//
// The card does nothing on its own. Before any access that could show, it catches up with the time
// that it is given, drawing the lines that the beam has passed. Flicker, tearing and the late flip
// all follow from that. While nobody watches, it only keeps the beam's place.
// In monochrome the CRTC and the status port answer at 3Bxh. A real card then leaves 3Dxh; this one does not.
// Not emulated: the feature connector, and IRQ 2. The retrace interrupt only sets its flag at port 3C2h.
#pragma once

#include <memory>
#include <retrace/ega/beam.hpp>
#include <retrace/ega/registers.hpp>
#include <retrace/ega/scan_out.hpp>
#include <retrace/ega/video_memory.hpp>
#include <utility>

namespace retrace {

class Card {
 public:
  class Monitor {
   public:
    virtual ~Monitor() = default;
    virtual void frame_done(const Frame& frame) = 0;
    virtual void retrace_began(Time time) = 0;
    virtual void flip_shown(Time time, std::uint16_t start_address) = 0;
  };

  static constexpr std::uint16_t status_port = 0x3DA;
  // The EGA's four switches, as set for an enhanced colour monitor.
  static constexpr std::uint8_t switches = 9;

  explicit Card(Adapter adapter);

  // Starts the first frame, once the registers hold a mode.
  void power_on(Time now) { beam_.restart(now, registers_); }
  // Keeps the memory and the beam, and starts with empty registers.
  void become(Time now, Adapter adapter);
  // The monitor gets every frame that begins from now on.
  void connect(Time now, Monitor& monitor);

  bool decodes_port(std::uint16_t port) const;
  bool is_status_port(std::uint16_t port) const { return colour_port(port) == status_port; }
  std::uint8_t in(Time now, std::uint16_t port);
  void out(Time now, std::uint16_t port, std::uint8_t value);

  // A CPU access to a 20-bit address. Outside the card's window, reads give FF and writes are lost.
  std::uint8_t read(std::uint32_t address);
  void write(Time now, std::uint32_t address, std::uint8_t value);

  const VideoMemory& memory() const { return *memory_; }
  // Memory without the graphics controller in between. Good until the clock moves.
  [[gnu::always_inline]] VideoMemory& memory_to_change(Time now, Addresses part = Addresses::all()) {
    if (is_watched_) {
      if (now > next_line_due_) catch_up(now);
      scan_out_.memory_or_registers_changed();
      written_ = written_.around(part);
    }
    ++changes_;
    return *memory_;
  }
  // A count of the writes to memory. While it stays the same, memory has not changed.
  std::uint64_t changes() const { return changes_; }
  // A count of the changes to the CRTC, the attribute controller and the DAC.
  std::uint64_t display_changes() const { return display_changes_; }
  // A count of the changes to the sequencer and the graphics controller, including their indexes.
  std::uint64_t write_path_changes() const { return write_path_changes_; }
  // Covers all that may have been written since the last call.
  Addresses take_written() {
    is_watched_ = true;
    return std::exchange(written_, {});
  }

  // The beam reads this in place of memory, until the next call or change of mode. No real card can.
  void show_instead(const VideoMemory* picture);

  void catch_up(Time now);
  // When the monitor next hears from the card.
  Time next_event() const { return monitor_ != nullptr ? beam_.next_stop_time() : never; }

  const Registers& registers() const { return registers_; }
  const Beam& beam() const { return beam_; }
  const ScanOut& scan_out() const { return scan_out_; }

 private:
  struct Target {
    std::uint16_t word;
    unsigned read_plane;
    unsigned write_planes;
  };

  std::uint16_t colour_port(std::uint16_t port) const;
  void write_sequencer(std::uint8_t value);
  Target target(std::uint32_t offset) const;
  void pass_stop(Time now);
  void begin_frame();
  void draw_until(int line);
  std::uint8_t read_vga_register(std::uint16_t port);
  std::uint8_t input_status_0() const;

  Registers registers_;
  std::unique_ptr<VideoMemory> memory_;
  const VideoMemory* stand_in_ = nullptr;
  std::uint64_t changes_ = 0;
  std::uint64_t display_changes_ = 0;
  std::uint64_t write_path_changes_ = 0;
  bool retrace_interrupt_ = false;
  bool is_watched_ = false;  // by a monitor, or by whoever asks what was written
  Addresses written_ = Addresses::all();
  Beam beam_;
  ScanOut scan_out_;
  Monitor* monitor_ = nullptr;
  Time next_line_due_ = never;  // never, unless a watched picture is under way
};

}  // namespace retrace
