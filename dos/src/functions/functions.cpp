#include "functions/functions.hpp"

#include <retrace/emu/service_costs.hpp>

namespace retrace::dos {
namespace {

namespace chrono = std::chrono;

constexpr int dos_version = 5;
constexpr int refused = 0xFF;

void report_date(Call& call) {
  const chrono::year_month_day date = machine().dos_clock().date();
  call.cx = word(int{date.year()});
  call.dx = word(unsigned{date.month()}, unsigned{date.day()});
  call.set_al(static_cast<int>(chrono::weekday{date}.c_encoding()));
}

void set_date(Call& call) {
  const auto date = chrono::year{call.cx & 0x7FFF} / int{call.dh()} / int{call.dl()};
  if (call.cx < 1980 || call.cx > 2099 || !date.ok()) return call.set_al(refused);
  machine().dos_clock().set_date(date);
  machine().cmos().set_date(machine().now(), date);
  call.set_al(0);
}

void report_time(Call& call) {
  machine().observers().rest({Rest::timer});
  const std::int64_t hundredths = machine().dos_clock().hundredths();
  call.cx = word(hundredths / 360'000, hundredths / 6'000 % 60);
  call.dx = word(hundredths / 100 % 60, hundredths % 100);
}

void set_time(Call& call) {
  if (call.ch() > 23 || call.cl() > 59 || call.dh() > 59 || call.dl() > 99) return call.set_al(refused);
  const int hundredths = ((call.ch() * 60 + call.cl()) * 60 + call.dh()) * 100 + call.dl();
  machine().dos_clock().set_hundredths(hundredths);
  machine().cmos().set_hundredths(machine().now(), hundredths);
  call.set_al(0);
}

void report_vector(Call& call) {
  const FarAddress handler = machine().vector(call.al());
  call.es = handler.segment;
  call.bx = handler.offset;
}

void report_setting(Call& call) {
  constexpr int drive_c = 3;
  if (call.al() == 0x00) call.dx = word(call.dh(), 0);        // Ctrl+C is not checked during file operations
  if (call.al() == 0x05) call.dx = word(call.dh(), drive_c);  // where it booted
  if (call.al() == 0x06) call.bx = dos_version;
}

/// The United States: the order of a date, the currency, the separators, and a clock of 12 hours.
void report_country(Call& call) {
  constexpr std::string_view formats{"\0\0$\0\0\0\0,\0.\0-\0:\0\0\2\0\0\0\0\0,\0", 24};
  if (call.dx != 0xFFFF) write_bytes({call.ds, call.dx}, formats);
  call.ax = call.bx = 1;
}

/// The functions return only the codes that DOS 2 had.
std::uint16_t code_for(Fault fault) {
  switch (fault) {
    case Fault::bad_name: return code_for(Fault::path_not_found);
    case Fault::write_protected:
    case Fault::not_ready:
    case Fault::general_failure:
    case Fault::sharing_violation:
    case Fault::disk_full: return code_for(Fault::access_denied);
    default: return static_cast<std::uint16_t>(fault);
  }
}

}  // namespace

/// The functions that tell of failure in the carry flag.
void Functions::serve_with_carry(Call& call) {
  switch (call.ah()) {
    case 0x38: report_country(call); break;
    case 0x3C:
    case 0x3D:
    case 0x5B: open_handle(call); break;
    case 0x3E:
    case 0x3F:
    case 0x40:
    case 0x42:
    case 0x44:
    case 0x45:
    case 0x46:
    case 0x57:
    case 0x68: serve_handle(call); break;
    case 0x39:
    case 0x3A:
    case 0x3B:
    case 0x41:
    case 0x43:
    case 0x56:
    case 0x60: serve_name(call); break;
    case 0x47: serve_drive(call); break;
    case 0x48:
    case 0x49:
    case 0x4A: serve_memory(call); break;
    case 0x4B:
      machine().warn_once("the program asks DOS to start another, which Retrace never does");
      fail(Fault::file_not_found);
    case 0x4E: find_first(call); break;
    case 0x4F: find_next(); break;
    case 0x71: warn_of_absent("long file names"); fail(Fault::no_long_names);
    default: call.warn_of_function(); fail(Fault::invalid_function);
  }
}

void Functions::try_with_carry(Call& call) {
  try {
    dos_.flush();
    const Drive::NoFallback no_fallback(drive_);
    serve_with_carry(call);
    call.set_flag(Call::carry, false);
  } catch (const Error& error) {
    // Only "create new file" says that a file exists.
    const bool is_refusal = error.fault == Fault::file_exists && call.ah() != 0x5B;
    call.ax = last_error_ = code_for(is_refusal ? Fault::access_denied : error.fault);
    call.set_flag(Call::carry, true);
  }
}

bool Functions::print(char byte) {
  try {
    dos_.printer().print({&byte, 1});
    return true;
  } catch (const Error&) {
    return false;
  }
}

void Functions::serve(Call& call) {
  spend(service_cost::dos_call);
  if (call.ah() >= 0x01 && call.ah() <= 0x0C) return serve_console(call);
  switch (call.ah()) {
    case 0x00:
    case 0x4C: machine().stop_now(Stop::system);
    case 0x0D:  // flushing the disk, and verifying what is written
    case 0x2E: return;
    case 0x0E:
    case 0x19:
    case 0x36: return serve_drive(call);
    case 0x1A: transfer_address_ = {call.ds, call.dx}; return;
    case 0x25: return machine().set_vector(call.al(), {call.ds, call.dx});
    case 0x2A: return report_date(call);
    case 0x2B: return set_date(call);
    case 0x2C: return report_time(call);
    case 0x2D: return set_time(call);
    case 0x2F:
      call.es = transfer_address_.segment;
      call.bx = transfer_address_.offset;
      return;
    case 0x30:
      call.ax = dos_version;
      call.bx = word(0xFF, 0);  // Microsoft's own
      call.cx = 0;
      return;
    case 0x33: return report_setting(call);
    case 0x35: return report_vector(call);
    case 0x4D: call.ax = 0; return;  // how the last program ended
    case 0x51:
    case 0x62: call.bx = program_segment; return;
    case 0x54: return call.set_al(0);
    case 0x59: call.ax = last_error_; return;
    default: return try_with_carry(call);
  }
}

}  // namespace retrace::dos
