// What DOS does to a file or a folder by its name.
#include <retrace/dos/drive_changes.hpp>
#include <retrace/dos/storage.hpp>
#include "functions/functions.hpp"

namespace retrace::dos {

void Functions::remove_dos_folder(const std::string& name) {
  if (drive_.absolute(name).text() == drive_.current_folder()) fail(Fault::current_folder);
  remove_folder(drive_, name);
}

/// Without wildcards, which KILL would take.
void Functions::remove_dos_file(const std::string& name) {
  if (drive_.storage().is_folder(checked(drive_.to_remove(name)).path)) fail(Fault::access_denied);
  remove_files(drive_, name);
}

/// Attributes cannot be changed, but the attempt passes.
void Functions::serve_attributes(Call& call, const std::string& name) {
  if (call.al() > 1) fail(Fault::invalid_function);
  const bool is_folder = !name.empty() && drive_.is_folder(name);
  if (!is_folder) checked(drive_.to_read(name));
  if (call.al() == 0) call.ax = call.cx = attributes_of(is_folder);
}

std::string name_at(FarAddress address) { return read_until('\0', address, longest_dos_path + 1); }

Drive::Location checked(Drive::Location location) {
  if (location.fault != Fault::none) fail(location.fault);
  return location;
}

std::uint8_t attributes_of(bool is_folder) {
  constexpr std::uint8_t folder = 0x10, to_archive = 0x20;
  return is_folder ? folder : to_archive;
}

void Functions::serve_name(Call& call) {
  const std::string name = name_at({call.ds, call.ah() == 0x60 ? call.si : call.dx});
  switch (call.ah()) {
    case 0x39: return make_folder(drive_, name);
    case 0x3A: return remove_dos_folder(name);
    case 0x3B: return drive_.change_folder(name);
    case 0x41: return remove_dos_file(name);
    case 0x43: return serve_attributes(call, name);
    case 0x56: return rename_entry(drive_, name, name_at({call.es, call.di}));
    default: {
      const std::string whole = drive_.absolute(name).text();
      if (whole.size() >= longest_dos_path) fail(Fault::path_not_found);
      return write_bytes({call.es, call.di}, whole + '\0');
    }
  }
}

}  // namespace retrace::dos
