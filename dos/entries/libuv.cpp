#include <sys/stat.h>

#include <retrace/dos/host_entry.hpp>
#include <retrace/dos/uv_request.hpp>

namespace retrace::dos {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> path_from(decltype(uv_fs_realpath) function, const fs::path& path) {
  UvRequest request;
  if (function(nullptr, &request, path.string().c_str(), nullptr) < 0) return std::nullopt;
  return static_cast<const char*>(request.ptr);
}

}  // namespace

HostEntry host_entry(const fs::path& path) {
  UvRequest request;
  if (uv_fs_lstat(nullptr, &request, path.string().c_str(), nullptr) < 0) return {};
  switch (request.statbuf.st_mode & S_IFMT) {
    case S_IFREG: return {fs::file_type::regular, request.statbuf.st_nlink > 1};
    case S_IFDIR: return {fs::file_type::directory};
    case S_IFLNK: return {fs::file_type::symlink};
    default: return {fs::file_type::unknown};
  }
}

std::optional<fs::path> link_target(const fs::path& link) { return path_from(uv_fs_readlink, link); }

std::optional<fs::path> real_path(const fs::path& path) { return path_from(uv_fs_realpath, path); }

std::error_code create_new(const fs::path& path) {
  const int file =
      uv_call(uv_fs_open, path.string().c_str(), UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, 0666);
  if (file < 0) return uv_error(file);
  uv_call(uv_fs_close, file);
  return {};
}

}  // namespace retrace::dos
