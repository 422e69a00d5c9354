#include <retrace/dos/disk_file.hpp>

#include <retrace/dos/devices.hpp>
#include <utility>

namespace retrace::dos {
namespace {

namespace fs = std::filesystem;

/// A folder is an error, and so is a pipe or a device, which could block for ever.
void require_file_or_nothing(const Drive& drive, const fs::path& path) {
  const fs::file_status status(drive.storage().type_of(path));
  if (fs::exists(status) && !fs::is_regular_file(status)) fail_about(Fault::access_denied, path);
}

}  // namespace

DiskFile::DiskFile(Drive& drive, Drive::Location location, Use use)
    : drive_(&drive), location_(std::move(location)), use_(use) {
  require_file_or_nothing(drive, path());
  if (use == Use::rewrite || (use != Use::read && !drive.storage().exists(path()))) {
    start_writing();
    return;
  }
  if (use == Use::extend) drive.storage().require_writable(location_.path);
  file_ = drive.storage().open(path(), Use::read);
  drive.note_opened({path(), *file_, use != Use::extend});
}

void DiskFile::start_writing() {
  leave_outdated_stand_in();
  if (!location_.stand_in.empty()) copy(*drive_, location_.stand_in, location_);
  location_.stand_in.clear();
  drive_->prepare(location_);
  const bool starts_empty = use_ == Use::rewrite || !drive_->storage().exists(path());
  if (starts_empty) drive_->written_files().require_room_for(path(), 0);
  file_ = drive_->storage().open(path(), use_);
  record_ = starts_empty ? drive_->written_files().note_replaced(path(), 0)
                         : drive_->written_files().note_changed(path());
}

/// Another file number may have made the copy since this one was opened.
void DiskFile::leave_outdated_stand_in() {
  if (location_.stand_in.empty() || !drive_->storage().exists(location_.path)) return;
  require_file_or_nothing(*drive_, location_.path);
  file_ = drive_->storage().open(location_.path, Use::read);
  location_.stand_in.clear();
}

void DiskFile::replace(Drive& drive, const Drive::Location& location, std::string_view bytes) {
  require_file_or_nothing(drive, location.path);
  drive.prepare(location);
  drive.written_files().require_room_for(location.path, std::ssize(bytes));
  drive.storage().replace(location.path, bytes);
  drive.written_files().note_replaced(location.path, std::ssize(bytes));
}

void DiskFile::copy(Drive& drive, const fs::path& from, const Drive::Location& to) {
  DiskFile source(drive, from);
  drive.written_files().require_room_for(to.path, source.size());
  replace(drive, to, source.read(0, static_cast<std::size_t>(source.size())));
}

std::int64_t DiskFile::size() {
  leave_outdated_stand_in();
  return file_ ? file_->size() : 0;
}

std::string DiskFile::read(std::int64_t position, std::size_t count) {
  leave_outdated_stand_in();
  return file_ && position < largest_size ? file_->read(position, count) : "";
}

void DiskFile::write(std::int64_t position, std::string_view bytes) {
  if (!file_ || bytes.empty()) return;
  if (position + std::ssize(bytes) > largest_size) fail_about(Fault::disk_full, path());
  if (!record_) start_writing();
  drive_->written_files().grow(*record_, position + std::ssize(bytes), path());
  file_->write(position, bytes);
}

void DiskFile::resize(std::int64_t new_size) {
  if (new_size > size()) return write(new_size - 1, std::string(1, '\0'));
  if (new_size == size()) return;
  if (!record_) start_writing();
  file_->cut(new_size);
}

void DiskFile::flush() {
  if (file_) file_->flush();
}

std::string read_whole_file(Drive& drive, std::string_view name, std::size_t limit) {
  DiskFile file(drive, drive.checked(name, drive.to_read(name)), DiskFile::Use::read);
  return file.read(0, std::min(limit, static_cast<std::size_t>(file.size())));
}

void write_whole_file(Drive& drive, std::string_view name, std::string_view bytes) {
  if (device_named(name) == Device::null) return;
  const Drive::Location location = drive.checked(name, drive.to_write(name));
  drive.require_closed(location.path);
  DiskFile::replace(drive, location, bytes);
}

}  // namespace retrace::dos
