#include "files/disk_file.hpp"

#include <cerrno>

#include "files/file_errors.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

/// Whether there is a file. A folder is an error, and so is a pipe or a device, which could block for ever.
bool file_exists(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) raise_about(error::path_file_access_error, path);
  return fs::exists(status);
}

}  // namespace

DiskFile::DiskFile(const fs::path& path, Use use) : path_(path) {
  const bool keep = file_exists(path) && use != Use::rewrite;
  const char* const mode = use == Use::read ? "rb" : keep ? "r+b" : "w+b";
  // RANDOM and BINARY make do with a file that can only be read.
  if (!open(path, mode) && !(use == Use::update && keep && open(path, "rb"))) raise_for_errno();
  if (use == Use::update) std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

bool DiskFile::open(const fs::path& path, const char* mode) {
  file_.reset(std::fopen(path.string().c_str(), mode));
  return file_ != nullptr;
}

void DiskFile::raise_for_errno() const { raise_for({errno, std::generic_category()}, path_); }

void DiskFile::replace(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  DiskFile draft;
  fs::path target = path;
  if (file_exists(path)) {
    draft = DiskFile(path, Use::extend);  // fails if the file is write-protected
    target = fs::canonical(path, error);
  }
  draft.path_ = path;  // for errors to name
  fs::path draft_path;
  // No DOS name starts with a dot, and "x" never opens what is already there.
  for (int attempt = 0;; ++attempt) {
    draft_path = target.parent_path() / (".retrace-" + std::to_string(attempt));
    if (draft.open(draft_path, "wbx")) break;
    if (errno != EEXIST) draft.raise_for_errno();
  }
  try {
    draft.write(0, bytes);
    draft.flush();
    fs::rename(draft_path, target, error);
    if (error) raise_for(error, path);
  } catch (const Error&) {
    fs::remove(draft_path, error);
    throw;
  }
}

void DiskFile::seek(std::int64_t offset, int origin) {
  next_write_ = -1;
  if (std::fseek(file_.get(), static_cast<long>(offset), origin) != 0) raise_for_errno();
}

std::int64_t DiskFile::size() {
  if (!file_) return 0;
  seek(0, SEEK_END);
  return std::ftell(file_.get());
}

std::string DiskFile::read(std::int64_t position, std::size_t count) {
  if (!file_ || position >= largest_size) return {};
  seek(position, SEEK_SET);
  std::clearerr(file_.get());
  std::string bytes(count, '\0');
  bytes.resize(std::fread(bytes.data(), 1, count, file_.get()));
  if (std::ferror(file_.get()) != 0) raise_for_errno();
  return bytes;
}

void DiskFile::write(std::int64_t position, std::string_view bytes) {
  if (!file_ || bytes.empty()) return;
  const std::int64_t end = position + static_cast<std::int64_t>(bytes.size());
  if (end > largest_size) raise_about(error::disk_full, path_);
  if (position != next_write_) seek(position, SEEK_SET);
  next_write_ = -1;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) raise_for_errno();
  next_write_ = end;
}

void DiskFile::flush() {
  if (file_ && next_write_ >= 0 && std::fflush(file_.get()) != 0) raise_for_errno();
}

}  // namespace qb::detail
