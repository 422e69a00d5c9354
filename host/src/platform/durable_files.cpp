#include <retrace/host/durable_files.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>

namespace retrace::platform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_on(const fs::path& path, int error) {
  throw std::system_error(error, std::generic_category(), path.string());
}

void sync_path(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail_on(path, errno);
  const int error = fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  if (error != 0 && error != EINVAL) fail_on(path, error);  // some file systems cannot do it
}

}  // namespace

void copy_durably(const fs::path& from, const fs::path& to) {
  struct stat status {};
  if (lstat(from.c_str(), &status) != 0) fail_on(from, errno);
  if (S_ISLNK(status.st_mode)) return fs::copy_symlink(from, to);
  try {
    fs::copy_file(from, to);
    std::ignore = chown(to.c_str(), status.st_uid, status.st_gid);
    fs::last_write_time(to, fs::last_write_time(from));
    sync_path(to);
  } catch (const std::system_error& failure) {
    if (failure.code() != std::errc::file_exists) unlink(to.c_str());
    throw std::system_error(failure.code(), "cannot copy " + from.string() + " to " + to.string());
  }
}

LogFile::LogFile(fs::path path)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600)) {
  if (descriptor_ < 0) fail_on(path_, errno);
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    fail_on(path_, EWOULDBLOCK);
  }
}

LogFile::~LogFile() { close(descriptor_); }

void LogFile::append(std::string_view text) {
  const off_t size = lseek(descriptor_, 0, SEEK_END);
  const ssize_t written = write(descriptor_, text.data(), text.size());
  if (written == std::ssize(text)) return;
  const int error = written < 0 ? errno : ENOSPC;
  std::ignore = ftruncate(descriptor_, size);
  fail_on(path_, error);
}

void LogFile::sync() { sync_path(path_); }

}  // namespace retrace::platform
