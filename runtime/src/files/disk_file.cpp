#include "files/disk_file.hpp"

#include <utility>

#include "files/file_dates.hpp"
#include "files/file_errors.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

/// A folder is an error, and so is a pipe or a device, which could block for ever.
void require_file_or_nothing(const fs::path& path) {
  const fs::file_status status(storage().type_of(path));
  if (fs::exists(status) && !fs::is_regular_file(status)) raise_about(error::path_file_access_error, path);
}

}  // namespace

DiskFile::DiskFile(const fs::path& path, Use use) : path_(path) {
  require_file_or_nothing(path);
  const bool only_opens = use == Use::read || (use == Use::update && storage().exists(path));
  file_ = storage().open(path, use);
  if (!only_opens) note_change();
}

void DiskFile::replace(const fs::path& path, std::string_view bytes) {
  require_file_or_nothing(path);
  storage().replace(path, bytes);
  file_dates().set_to_now(path);
}

std::int64_t DiskFile::size() { return file_ ? file_->size() : 0; }

std::string DiskFile::read(std::int64_t position, std::size_t count) {
  return file_ && position < largest_size ? file_->read(position, count) : "";
}

void DiskFile::write(std::int64_t position, std::string_view bytes) {
  if (!file_ || bytes.empty()) return;
  if (position + std::ssize(bytes) > largest_size) raise_about(error::disk_full, path_);
  file_->write(position, bytes);
  note_change();
}

void DiskFile::resize(std::int64_t new_size) {
  if (new_size > size()) return write(new_size - 1, std::string(1, '\0'));
  if (new_size == size()) return;
  file_->cut(new_size);
  note_change();
}

void DiskFile::note_change() {
  if (!std::exchange(changed_, true)) file_dates().set_to_now(path_);
}

void DiskFile::flush() {
  if (file_) file_->flush();
}

}  // namespace qb::detail
