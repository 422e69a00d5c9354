// DOS's drives: C:, and the letters that a mount names.
#include <retrace/dos/storage.hpp>
#include "functions/functions.hpp"

namespace retrace::dos {
namespace {

constexpr int drive_letters = 26;

}  // namespace

void Functions::select_drive(Call& call) {
  if (const auto letter = drive_numbered(call.dl() + 1)) drive_.change_drive(*letter);
  call.set_al(drive_letters);
}

void Functions::report_free_space(Call& call) {
  constexpr int sectors_a_cluster = 127, sector = 512, clusters = 16383;  // DOSBox's disk
  if (!drive_numbered(call.dl())) {
    call.ax = 0xFFFF;
    return;
  }
  call.ax = sectors_a_cluster;
  call.bx = free_disk_space / sectors_a_cluster / sector;
  call.cx = sector;
  call.dx = clusters;
}

/// Without the "C:\" in front. The program has room for 64 bytes.
void Functions::report_folder(const Call& call) {
  const std::optional<char> letter = drive_numbered(call.dl());
  if (!letter) fail(Fault::invalid_drive);
  write_bytes({call.ds, call.si}, drive_.absolute(std::string{*letter, ':'}).text().substr(3, 63) + '\0');
}

std::optional<char> Functions::drive_numbered(int number) {
  const char current = drive_.absolute("").letter;
  const auto letter = number == 0 ? current : static_cast<char>('A' + number - 1);
  if (number > drive_letters || (letter != current && !drive_.has_drive(letter))) return std::nullopt;
  return letter;
}

void Functions::serve_drive(Call& call) {
  switch (call.ah()) {
    case 0x0E: return select_drive(call);
    case 0x19: return call.set_al(drive_.absolute("").letter - 'A');
    case 0x36: return report_free_space(call);
    default: return report_folder(call);
  }
}

}  // namespace retrace::dos
