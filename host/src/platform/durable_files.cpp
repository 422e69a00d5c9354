#include <retrace/host/durable_files.hpp>

#include <retrace/dos/uv_request.hpp>

#include "platform/system.hpp"

namespace retrace::platform {
namespace {

namespace fs = std::filesystem;
using dos::uv_call;

int checked(int result, const fs::path& path) {
  if (result < 0) throw std::system_error(dos::uv_error(result), path.string());
  return result;
}

// Some file systems cannot do it.
int sync_file(uv_file file) {
  const int result = uv_call(uv_fs_fsync, file);
  return result == UV_EINVAL ? 0 : result;
}

}  // namespace

void copy_durably(const fs::path& from, const fs::path& to) {
  dos::UvRequest original;
  checked(uv_fs_lstat(nullptr, &original, from.string().c_str(), nullptr), from);
  const std::string name = to.string();
  if (const auto target = dos::link_target(from)) {
    // Windows needs no privilege for a junction.
    std::error_code ignored;
    const int kind = is_directory(from, ignored) ? UV_FS_SYMLINK_JUNCTION : 0;
    return void(checked(uv_call(uv_fs_symlink, target->string().c_str(), name.c_str(), kind), to));
  }
  try {
    fs::copy_file(from, to);
    fs::permissions(to, fs::perms::owner_write,
                    fs::perm_options::add);  // Windows syncs only what it may write
    uv_call(uv_fs_chown, name.c_str(), static_cast<uv_uid_t>(original.statbuf.st_uid),
            static_cast<uv_gid_t>(original.statbuf.st_gid));
    fs::last_write_time(to, fs::last_write_time(from));
    const uv_file copy = checked(uv_call(uv_fs_open, name.c_str(), UV_FS_O_WRONLY, 0), to);
    const int synced = sync_file(copy);
    uv_call(uv_fs_close, copy);
    checked(synced, to);
    fs::permissions(to, fs::status(from).permissions());
  } catch (const std::system_error& failure) {
    if (failure.code() != std::errc::file_exists) uv_call(uv_fs_unlink, name.c_str());
    throw std::system_error(failure.code(), "cannot copy " + from.string() + " to " + name);
  }
}

LogFile::LogFile(fs::path path)
    : path_(std::move(path)),
      descriptor_(
          checked(uv_call(uv_fs_open, path_.string().c_str(), UV_FS_O_WRONLY | UV_FS_O_CREAT, 0600), path_)) {
  if (try_lock(descriptor_)) return;
  uv_call(uv_fs_close, descriptor_);
  throw std::system_error(std::make_error_code(std::errc::operation_would_block), path_.string());
}

LogFile::~LogFile() { uv_call(uv_fs_close, descriptor_); }

void LogFile::append(std::string_view text) {
  dos::UvRequest status;
  checked(uv_fs_fstat(nullptr, &status, descriptor_, nullptr), path_);
  const auto size = static_cast<std::int64_t>(status.statbuf.st_size);
  const uv_buf_t buffer = uv_buf_init(const_cast<char*>(text.data()), static_cast<unsigned>(text.size()));
  const int written = uv_call(uv_fs_write, descriptor_, &buffer, 1U, size);
  if (written == std::ssize(text)) return;
  uv_call(uv_fs_ftruncate, descriptor_, size);
  checked(written < 0 ? written : UV_ENOSPC, path_);
}

void LogFile::sync() { checked(sync_file(descriptor_), path_); }

}  // namespace retrace::platform
