// A Machine with no BASIC on it, and a host that keeps all that it hears.
#pragma once

#include <retrace/emu/machine.hpp>
#include <string>
#include <vector>

namespace test {

class BarePc : retrace::Host {
 public:
  explicit BarePc(int mode = 3, const retrace::Setup& setup = {}) : machine(setup) {
    machine.video_bios().set_mode(mode);
    machine.attach(*this);
    go_to_line(0);
  }

  void set_register(std::uint16_t index_port, int index, int value) {
    machine.out(index_port, static_cast<std::uint8_t>(index));
    machine.out(index_port + 1, static_cast<std::uint8_t>(value));
  }

  // Waits until the beam next enters that line.
  void go_to_line(int line) {
    const retrace::Beam& beam = machine.card_now().beam();
    const retrace::Time time = beam.top() + line * beam.timing().line;
    machine.wait_until(time > machine.now() ? time : time + beam.timing().frame());
    machine.card_now();
  }

  const retrace::Frame& settled_frame() {
    machine.settle_picture();
    return frames.back();
  }

  retrace::Machine machine;
  std::vector<retrace::Frame> frames;
  std::vector<retrace::Event> events;
  std::vector<retrace::Tone> tones;
  std::vector<std::string> warnings;

 private:
  void show(const retrace::Frame& frame) override { frames.push_back(frame); }
  void noticed(const retrace::Event& event) override { events.push_back(event); }
  void sounded(const retrace::Tone& tone) override { tones.push_back(tone); }
  void warned(const retrace::Message& message) override { warnings.push_back(message.str()); }
};

}  // namespace test
