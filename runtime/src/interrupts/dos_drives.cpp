// DOS's drives: C:, and the letters that a mount names.
#include "files/storage.hpp"
#include "interrupts/dos.hpp"

namespace qb::detail::services {
namespace {

constexpr int drive_letters = 26;

void select_drive(Call& call) {
  if (const auto letter = drive_numbered(call.dl() + 1)) drive().change_drive(*letter);
  call.set_al(drive_letters);
}

void report_free_space(Call& call) {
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
void report_folder(const Call& call) {
  const std::optional<char> letter = drive_numbered(call.dl());
  if (!letter) throw DosError::invalid_drive;
  write_bytes({call.ds, call.si}, drive().absolute(std::string{*letter, ':'}).text().substr(3, 63) + '\0');
}

}  // namespace

std::optional<char> drive_numbered(int number) {
  const char current = drive().absolute("").letter;
  const auto letter = number == 0 ? current : static_cast<char>('A' + number - 1);
  if (number > drive_letters || (letter != current && !drive().has_drive(letter))) return std::nullopt;
  return letter;
}

void serve_drive(Call& call) {
  switch (call.ah()) {
    case 0x0E: return select_drive(call);
    case 0x19: return call.set_al(drive().absolute("").letter - 'A');
    case 0x36: return report_free_space(call);
    default: return report_folder(call);
  }
}

}  // namespace qb::detail::services
