// Booting.
#include <exception>
#include <retrace/emu/fonts.hpp>
#include <retrace/emu/machine.hpp>

#include "rom.hpp"

namespace retrace {

Machine::Machine(const Setup& setup)
    : exceptions_at_boot_(std::uncaught_exceptions()),
      card_(setup.adapter),
      fits_vga_on_demand_(setup.fits_vga_on_demand),
      dos_clock_(bios_data_, setup.boot_tick, setup.boot_date),
      keyboard_(bios_data_) {
  set_cpu(setup.cpu);
  cmos_.set_date(now(), setup.boot_date);
  cmos_.set_hundredths(now(), hundredths_from_ticks(setup.boot_tick));
  boot();
}

void Machine::boot() {
  bios_data_.set_word(BiosData::equipment, 0x0021);  // a diskette, and 80 columns in colour
  bios_data_.set_word(BiosData::memory_kilobytes, 640);
  bios_data_.set_byte(BiosData::video_switches, Card::switches);
  if (adapter() == Adapter::vga) note_vga();
  for (std::uint8_t number = 0; number < 0x60; ++number)
    set_vector(number, entry_of_service(number));  // the rest are free
  set_vector(0x1F, rom_font_address(8) + 128 * 8);
  set_vector(0x43, rom_font_address(8));

  out(0x43, 0x36);  // the tick: mode 3, 65,536
  out(0x40, 0);
  out(0x40, 0);
  out(0x43, 0x54);  // refresh: mode 2, 18
  out(0x41, 18);
  out(0x61, 0);
  out(0x43, 0xB6);  // the speaker: mode 3, left at the pitch of the BIOS's beep
  out(0x42, 0x33);
  out(0x42, 0x05);

  video_bios().set_mode(3);
  video_bios().set_cursor_shape(32, 0);  // hidden, as while a BASIC program runs
  card_.power_on(now());
}

void Machine::note_vga() {
  bios_data_.set_byte(BiosData::vga_options, 0x51);  // active, with 400 lines of text
  bios_data_.set_byte(BiosData::display_combination, 0x0B);
}

bool Machine::fit_vga() {
  if (!fits_vga_on_demand_ || adapter() == Adapter::vga) return false;
  card_.become(now(), Adapter::vga);
  note_vga();
  return true;
}

void Machine::unhook_interrupts() {
  for (const std::uint8_t number : {tick_interrupt, key_interrupt, user_tick_interrupt})
    set_vector(number, entry_of_service(number));
}

const Card& Machine::card_now() {
  card_.catch_up(now());
  return card_;
}

}  // namespace retrace
