// DOS's open files.
#include <algorithm>
#include <array>
#include <memory>

#include <retrace/dos/disk_file.hpp>
#include <retrace/dos/written_files.hpp>
#include "functions/functions.hpp"

namespace retrace::dos {
namespace {

void seek_handle(Call& call, OpenFile& open_file) {
  if (call.al() > 2) fail(Fault::invalid_function);
  const std::int64_t origin = call.al() == 0   ? 0
                              : call.al() == 1 ? open_file.position
                                               : open_file.file.size();
  open_file.position = static_cast<std::uint32_t>(origin + dword(call.cx, call.dx));
  call.dx = word(open_file.position >> 16);
  call.ax = word(open_file.position);
}

}  // namespace

Handles::Handles() {
  for (int handle = 0; const Device device :
                       {Device::console, Device::console, Device::console, Device::null, Device::printer})
    table_.at(handle++) = std::make_shared<OpenFile>(OpenFile{device});
}

std::shared_ptr<OpenFile>& Handles::slot(std::size_t handle) {
  if (handle >= table_.size()) fail(Fault::invalid_handle);
  return table_[handle];
}

std::shared_ptr<OpenFile> Handles::at(std::size_t handle) {
  if (!slot(handle)) fail(Fault::invalid_handle);
  return slot(handle);
}

std::uint16_t Handles::first_free() const {
  const auto* const found = std::ranges::find(table_, std::shared_ptr<OpenFile>());
  if (found == table_.end()) fail(Fault::too_many_open_files);
  return word(found - table_.begin());
}

DiskFile Functions::open_disk_file(const Call& call, const std::string& name, bool writes) {
  if (call.ah() == 0x3D)
    return {drive_, checked(drive_.to_read(name)), writes ? DiskFile::Use::update : DiskFile::Use::read};
  const Drive::Location location = checked(drive_.to_write(name));
  if (call.ah() == 0x5B && drive_.storage().exists(location.path)) fail(Fault::file_exists);
  DiskFile::replace(drive_, location, "");
  return {drive_, location, DiskFile::Use::update};
}

void Functions::read_handle(Call& call, OpenFile& open_file) {
  if (!open_file.reads) fail(Fault::access_denied);
  const std::string bytes = open_file.device == Device::console
                                ? console_.read(call.cx)
                                : open_file.file.read(open_file.position, call.cx);
  write_bytes({call.ds, call.dx}, bytes);
  call.ax = word(std::ssize(bytes));
  open_file.position += call.ax;
}

/// Writing nothing makes the file end there.
void Functions::write_handle(Call& call, OpenFile& open_file) {
  if (!open_file.writes) fail(Fault::access_denied);
  const std::string bytes = read_bytes({call.ds, call.dx}, call.cx);
  if (open_file.device == Device::console) console_.write(bytes);
  if (open_file.device == Device::printer) dos_.printer().print(bytes);
  bytes.empty() ? open_file.file.resize(open_file.position) : open_file.file.write(open_file.position, bytes);
  call.ax = call.cx;
  open_file.position += call.ax;
}

void Functions::serve_file_date(Call& call, const OpenFile& open_file) {
  if (call.al() > 1) fail(Fault::invalid_function);
  if (open_file.device) return;
  if (call.al() == 1) return drive_.written_files().set_date(open_file.file.path(), {call.dx, call.cx});
  const FileDate date = drive_.written_files().date_of(open_file.file.path());
  call.dx = date.day;
  call.cx = date.time;
}

void Functions::serve_device_control(Call& call) {
  constexpr std::uint16_t is_console = 0x80D3, is_other_device = 0x80C0, is_on_drive_c = 2, is_fixed = 1;
  switch (call.al()) {
    case 0x00: {
      const std::optional<Device> device = handles_.at(call.bx)->device;
      call.ax = call.dx = !device ? is_on_drive_c : device == Device::console ? is_console : is_other_device;
      return;
    }
    case 0x08:  // can the disk be taken out, is it on a network, has it another letter?
    case 0x09:
    case 0x0E:
      if (!drive_numbered(call.bl())) fail(Fault::invalid_drive);
      call.ax = call.al() == 0x08 ? is_fixed : 0;
      call.dx = 0;
      return;
    default: call.warn_of_function(); fail(Fault::invalid_function);
  }
}

void Functions::open_handle(Call& call) {
  enum Access { reading, writing, both };
  const int access = call.ah() == 0x3D ? call.al() & 7 : both;
  if (access > both) fail(Fault::invalid_access);
  const std::string name = name_at({call.ds, call.dx});
  const std::uint16_t handle = handles_.first_free();
  OpenFile open_file{
      .device = device_to_open(drive_, name), .reads = access != writing, .writes = access != reading};
  if (!open_file.device) open_file.file = open_disk_file(call, name, open_file.writes);
  handles_.slot(handle) = std::make_shared<OpenFile>(std::move(open_file));
  call.ax = handle;
}

void Functions::serve_handle(Call& call) {
  if (call.ah() == 0x44) return serve_device_control(call);
  const std::shared_ptr<OpenFile> open_file = handles_.at(call.bx);
  switch (call.ah()) {
    case 0x3E: return handles_.slot(call.bx).reset();
    case 0x3F: return read_handle(call, *open_file);
    case 0x40: return write_handle(call, *open_file);
    case 0x42: return seek_handle(call, *open_file);
    case 0x45:
      call.ax = handles_.first_free();
      handles_.slot(call.ax) = open_file;
      return;
    case 0x46: handles_.slot(call.cx) = open_file; return;
    case 0x57: return serve_file_date(call, *open_file);
    default: return;  // committing, which every write does
  }
}

}  // namespace retrace::dos
