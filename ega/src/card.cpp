#include <bit>
#include <retrace/ega/card.hpp>

namespace retrace {

Card::Card(Adapter adapter) : registers_(adapter), memory_(std::make_unique<VideoMemory>()) {}

void Card::become(Time now, Adapter adapter) {
  catch_up(now);
  registers_ = Registers(adapter);
}

void Card::connect(Time now, Monitor& monitor) {
  if (monitor_ == &monitor) return;
  catch_up(now);
  monitor_ = &monitor;
  is_watched_ = true;
  if (now == beam_.top()) begin_frame();
}

std::uint16_t Card::colour_port(std::uint16_t port) const {
  return registers_.monochrome() && port >> 4 == 0x3B ? port + 0x20 : port;
}

bool Card::decodes_port(std::uint16_t port) const {
  port = colour_port(port);
  if (Dac::decodes(port)) return registers_.vga();
  return (port >= 0x3C0 && port <= 0x3CF) || port == 0x3D4 || port == 0x3D5 || port == status_port;
}

std::uint8_t Card::in(Time now, std::uint16_t port) {
  port = colour_port(port);
  if (port == status_port) {
    catch_up(now);
    registers_.attributes.expect_index();
    return beam_.status(now);
  }
  if (port == 0x3C2) {
    catch_up(now);
    return input_status_0();
  }
  if (port == 0x3D5) return registers_.crtc.in();
  return registers_.vga() ? read_vga_register(port) : 0xFF;
}

// Bit 4 senses a switch, which on an EGA the clock select bits choose. The unused bits are DOSBox's.
std::uint8_t Card::input_status_0() const {
  const int chosen = 3 - (registers_.miscellaneous_output >> 2 & 3);
  const int others = registers_.vga() ? 0x70 : 0x0F | (switches >> chosen & 1) << 4;
  return static_cast<std::uint8_t>(others | (retrace_interrupt_ ? 0x80 : 0));
}

std::uint8_t Card::read_vga_register(std::uint16_t port) {
  switch (port) {
    case 0x3C0: return registers_.attributes.index_port();
    case 0x3C1: return registers_.attributes.read();
    case 0x3C4: return registers_.sequencer.selected();
    case 0x3C5: return registers_.sequencer.read();
    case 0x3CC: return registers_.miscellaneous_output;
    case 0x3CE: return registers_.graphics.selected();
    case 0x3CF: return registers_.graphics.read();
    case 0x3D4: return registers_.crtc.selected();
    default: return Dac::decodes(port) ? registers_.dac.in(port) : 0xFF;
  }
}

void Card::out(Time now, std::uint16_t port, std::uint8_t value) {
  port = colour_port(port);
  catch_up(now);
  scan_out_.memory_or_registers_changed();
  if (port == 0x3C0 || port == 0x3D5 || Dac::decodes(port)) ++display_changes_;
  if (port == 0x3C4 || port == 0x3C5 || port == 0x3CE || port == 0x3CF) ++write_path_changes_;
  switch (port) {
    case 0x3C0: registers_.attributes.out(value); break;
    case 0x3C2:
      registers_.miscellaneous_output = value;
      stand_in_ = nullptr;
      break;
    case 0x3C4: return registers_.sequencer.select(value);
    case 0x3C5: write_sequencer(value); break;
    case 0x3CE: return registers_.graphics.select(value);
    case 0x3CF: registers_.graphics.write(value); break;
    case 0x3D4: return registers_.crtc.select(value);
    case 0x3D5:
      registers_.crtc.out(value);
      if (registers_.crtc.clears_interrupt()) retrace_interrupt_ = false;
      return;
    default:
      if (registers_.vga() && Dac::decodes(port)) registers_.dac.out(port, value);
  }
  scan_out_.palette_changed();
}

void Card::write_sequencer(std::uint8_t value) {
  const bool was_chained = registers_.chained();
  registers_.sequencer.write(value);
  if (registers_.chained() == was_chained) return;
  // When chaining is switched, each word moves to where a real card would have it; see video_memory.hpp.
  const auto before = std::make_unique<const VideoMemory>(*memory_);
  for (std::size_t word = 0; word < before->size(); ++word) {
    (*memory_)[std::rotl(static_cast<std::uint16_t>(word), was_chained ? 2 : -2)] = (*before)[word];
  }
  ++changes_;
}

Card::Target Card::target(std::uint32_t offset) const {
  const auto word = [](std::uint32_t address) { return static_cast<std::uint16_t>(address); };
  const unsigned read_plane = registers_.graphics[GraphicsController::read_map_select] & 3;
  const unsigned planes = registers_.sequencer[Sequencer::map_mask];
  if (registers_.chained()) {
    return {word(offset >> 2), offset & 3, planes & 1U << (offset & 3)};
  }
  if (registers_.sequencer.odd_even()) {
    return {word(offset >> 1), (read_plane & 2) | (offset & 1), planes & 5U << (offset & 1)};
  }
  return {word(offset), read_plane, planes};
}

std::uint8_t Card::read(std::uint32_t address) {
  const auto offset = registers_.graphics.window_offset(address);
  if (!offset) return 0xFF;
  const Target place = target(*offset);
  return registers_.graphics.cpu_read((*memory_)[place.word], place.read_plane);
}

void Card::write(Time now, std::uint32_t address, std::uint8_t value) {
  const auto offset = registers_.graphics.window_offset(address);
  if (!offset) return;
  const Target place = target(*offset);
  const std::uint32_t planes = plane_mask(place.write_planes);
  std::uint32_t& word = memory_to_change(now, {place.word, place.word + 1})[place.word];
  word = (word & ~planes) | (registers_.graphics.cpu_write(value) & planes);
}

void Card::show_instead(const VideoMemory* picture) {
  stand_in_ = picture;
  scan_out_.memory_or_registers_changed();
}

void Card::catch_up(Time now) {
  while (beam_.next_stop_time() <= now) pass_stop(now);
  if (now <= next_line_due_) return;
  // A line is drawn as memory and registers stood when the beam entered it.
  const int lines_entered = beam_.line(now - Time{1}) + 1;
  draw_until(lines_entered);
  next_line_due_ = beam_.top() + lines_entered * beam_.timing().line;
}

void Card::pass_stop(Time now) {
  const Time time = beam_.next_stop_time();
  const std::uint16_t address_before = beam_.shown_address();
  const Beam::Stop stop = beam_.pass_stop(registers_);
  const std::int64_t frame = beam_.frame_number();
  if (monitor_ == nullptr && stop == Beam::Stop::top) beam_.skip_frames(now);
  const bool passed_retrace = stop == Beam::Stop::retrace || beam_.frame_number() != frame;
  if (passed_retrace && registers_.crtc.interrupts_at_retrace()) retrace_interrupt_ = true;
  if (monitor_ == nullptr) return;
  if (stop == Beam::Stop::top) {
    if (beam_.shown_address() != address_before) monitor_->flip_shown(time, beam_.shown_address());
    begin_frame();
  } else if (stop == Beam::Stop::retrace) {
    monitor_->retrace_began(time);
  } else if (next_line_due_ != never) {
    next_line_due_ = never;
    draw_until(beam_.timing().lines_shown);
    monitor_->frame_done(scan_out_.frame());
  }
}

void Card::begin_frame() {
  scan_out_.begin_frame(registers_, beam_.frame_number(), beam_.top(), beam_.shown_address());
  next_line_due_ = beam_.top();
}

void Card::draw_until(int line) {
  scan_out_.draw_until(line, registers_, stand_in_ != nullptr ? *stand_in_ : *memory_);
}

}  // namespace retrace
