// DOS's open files. BASIC's file numbers have a table of their own.
#include <algorithm>
#include <array>
#include <memory>

#include "files/channels.hpp"
#include "files/disk_file.hpp"
#include "files/written_files.hpp"
#include "interrupts/dos.hpp"

namespace qb::detail::services {
namespace {

/// Several handles may share one.
struct Opening {
  std::optional<Device> device{};
  DiskFile file{};  // empty for a device
  bool reads = true;
  bool writes = true;
  std::uint32_t position = 0;
};

class Handles {
 public:
  Handles() {
    for (int handle = 0; const Device device :
                         {Device::console, Device::console, Device::console, Device::null, Device::printer})
      table_.at(handle++) = std::make_shared<Opening>(Opening{device});
  }

  std::shared_ptr<Opening>& slot(std::size_t handle) {
    if (handle >= table_.size()) throw DosError::invalid_handle;
    return table_[handle];
  }

  std::shared_ptr<Opening> at(std::size_t handle) {
    if (!slot(handle)) throw DosError::invalid_handle;
    return slot(handle);
  }

  std::uint16_t first_free() const {
    const auto* const found = std::ranges::find(table_, std::shared_ptr<Opening>());
    if (found == table_.end()) throw DosError::too_many_open_files;
    return word(found - table_.begin());
  }

 private:
  std::array<std::shared_ptr<Opening>, 20> table_;
};

DiskFile open_disk_file(const Call& call, const std::string& name, bool writes) {
  if (call.ah() == 0x3D)
    return {checked(drive().to_read(name)), writes ? DiskFile::Use::update : DiskFile::Use::read};
  const Drive::Location location = checked(drive().to_write(name));
  if (call.ah() == 0x5B && storage().exists(location.path)) throw DosError::file_exists;
  DiskFile::replace(location, "");
  return {location, DiskFile::Use::update};
}

void read_handle(Call& call, Opening& opening) {
  if (!opening.reads) throw DosError::access_denied;
  const std::string bytes = opening.device == Device::console ? read_from_console(call.cx)
                                                              : opening.file.read(opening.position, call.cx);
  write_bytes({call.ds, call.dx}, bytes);
  call.ax = word(std::ssize(bytes));
  opening.position += call.ax;
}

/// Writing nothing makes the file end there.
void write_handle(Call& call, Opening& opening) {
  if (!opening.writes) throw DosError::access_denied;
  const std::string bytes = read_bytes({call.ds, call.dx}, call.cx);
  if (opening.device == Device::console) write_to_console(bytes);
  if (opening.device == Device::printer) channels().paper().write(bytes);
  bytes.empty() ? opening.file.resize(opening.position) : opening.file.write(opening.position, bytes);
  call.ax = call.cx;
  opening.position += call.ax;
}

void seek_handle(Call& call, Opening& opening) {
  if (call.al() > 2) throw DosError::invalid_function;
  const std::int64_t origin = call.al() == 0 ? 0 : call.al() == 1 ? opening.position : opening.file.size();
  opening.position = static_cast<std::uint32_t>(origin + dword(call.cx, call.dx));
  call.dx = word(opening.position >> 16);
  call.ax = word(opening.position);
}

void serve_file_date(Call& call, const Opening& opening) {
  if (call.al() > 1) throw DosError::invalid_function;
  if (opening.device) return;
  if (call.al() == 1) return written_files().set_date(opening.file.path(), {call.dx, call.cx});
  const FileDate date = written_files().date_of(opening.file.path());
  call.dx = date.day;
  call.cx = date.time;
}

void serve_device_control(Call& call) {
  constexpr std::uint16_t is_console = 0x80D3, is_other_device = 0x80C0, is_on_drive_c = 2, is_fixed = 1;
  switch (call.al()) {
    case 0x00: {
      const std::optional<Device> device = state<Handles>().at(call.bx)->device;
      call.ax = call.dx = !device ? is_on_drive_c : device == Device::console ? is_console : is_other_device;
      return;
    }
    case 0x08:  // can the disk be taken out, is it on a network, has it another letter?
    case 0x09:
    case 0x0E:
      if (!drive_numbered(call.bl())) throw DosError::invalid_drive;
      call.ax = call.al() == 0x08 ? is_fixed : 0;
      call.dx = 0;
      return;
    default: call.warn_of_function(); throw DosError::invalid_function;
  }
}

}  // namespace

void open_handle(Call& call) {
  enum Access { reading, writing, both };
  const int access = call.ah() == 0x3D ? call.al() & 7 : both;
  if (access > both) throw DosError::invalid_access;
  const std::string name = name_at({call.ds, call.dx});
  const std::uint16_t handle = state<Handles>().first_free();
  Opening opening{.device = device_to_open(name), .reads = access != writing, .writes = access != reading};
  if (!opening.device) opening.file = open_disk_file(call, name, opening.writes);
  state<Handles>().slot(handle) = std::make_shared<Opening>(std::move(opening));
  call.ax = handle;
}

void serve_handle(Call& call) {
  if (call.ah() == 0x44) return serve_device_control(call);
  Handles& handles = state<Handles>();
  const std::shared_ptr<Opening> opening = handles.at(call.bx);
  switch (call.ah()) {
    case 0x3E: return handles.slot(call.bx).reset();
    case 0x3F: return read_handle(call, *opening);
    case 0x40: return write_handle(call, *opening);
    case 0x42: return seek_handle(call, *opening);
    case 0x45:
      call.ax = handles.first_free();
      handles.slot(call.ax) = opening;
      return;
    case 0x46: handles.slot(call.cx) = opening; return;
    case 0x57: return serve_file_date(call, *opening);
    default: return;  // committing, which every write does
  }
}

}  // namespace qb::detail::services
