// What DOS does to a file or a folder by its name.
#include "files/drive_changes.hpp"
#include "files/storage.hpp"
#include "interrupts/dos.hpp"

namespace qb::detail::services {
namespace {

void remove_dos_folder(const std::string& name) {
  if (drive().absolute(name).text() == drive().current_folder()) throw DosError::current_folder;
  remove_folder(name);
}

/// Without wildcards, which KILL would take.
void remove_dos_file(const std::string& name) {
  if (storage().is_folder(checked(drive().to_remove(name)).path)) throw DosError::access_denied;
  remove_files(name);
}

/// Attributes cannot be changed, but the attempt passes.
void serve_attributes(Call& call, const std::string& name) {
  if (call.al() > 1) throw DosError::invalid_function;
  const bool is_folder = !name.empty() && drive().is_folder(name);
  if (!is_folder) checked(drive().to_read(name));
  if (call.al() == 0) call.ax = call.cx = attributes_of(is_folder);
}

}  // namespace

std::string name_at(FarAddress address) { return read_until('\0', address, longest_dos_path + 1); }

Drive::Location checked(Drive::Location location) {
  if (location.error != 0) raise(location.error);
  return location;
}

std::uint8_t attributes_of(bool is_folder) {
  constexpr std::uint8_t folder = 0x10, to_archive = 0x20;
  return is_folder ? folder : to_archive;
}

void serve_name(Call& call) {
  const std::string name = name_at({call.ds, call.ah() == 0x60 ? call.si : call.dx});
  switch (call.ah()) {
    case 0x39: return make_folder(name);
    case 0x3A: return remove_dos_folder(name);
    case 0x3B: return drive().change_folder(name);
    case 0x41: return remove_dos_file(name);
    case 0x43: return serve_attributes(call, name);
    case 0x56: return rename_entry(name, name_at({call.es, call.di}));
    default: {
      const std::string whole = drive().absolute(name).text();
      if (whole.size() >= longest_dos_path) throw DosError::path_not_found;
      return write_bytes({call.es, call.di}, whole + '\0');
    }
  }
}

}  // namespace qb::detail::services
