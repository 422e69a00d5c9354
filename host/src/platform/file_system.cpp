#include <retrace/host/file_system.hpp>

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <retrace/dos/uv_request.hpp>

namespace retrace::platform {

namespace fs = std::filesystem;

bool may_execute(const fs::path& file) {
  return dos::uv_call(uv_fs_access, file.string().c_str(), X_OK) == 0;
}

bool may_write_in(const fs::path& folder) {
  return dos::uv_call(uv_fs_access, folder.string().c_str(), W_OK | X_OK) == 0;
}

bool is_private(const fs::path& folder) {
  dos::UvRequest request;
  const uv_stat_t& status = request.statbuf;
  return uv_fs_lstat(nullptr, &request, folder.string().c_str(), nullptr) == 0 && S_ISDIR(status.st_mode) &&
         status.st_uid == user_id() && (status.st_mode & 022) == 0;
}

fs::path make_unique_folder(const fs::path& prefix) {
  dos::UvRequest request;
  const int result = uv_fs_mkdtemp(nullptr, &request, (prefix.string() + "XXXXXX").c_str(), nullptr);
  if (result == 0) return request.path;
  throw std::system_error(dos::uv_error(result), "cannot write in " + prefix.parent_path().string());
}

fs::path state_folder() {
  for (const auto& [variable, below] :
       {std::pair{"XDG_STATE_HOME", ""}, {"LOCALAPPDATA", ""}, {"HOME", ".local/state"}}) {
    const char* const value = std::getenv(variable);
    if (value != nullptr && fs::path(value).is_absolute())
      return (fs::path(value) / below / "retrace").make_preferred();
  }
  return {};
}

fs::path own_file() {
  std::string name(1 << 15, '\0');
  std::size_t size = name.size();
  return name.substr(0, uv_exepath(name.data(), &size) == 0 ? size : 0);
}

std::string contents_of(const fs::path& file) {
  std::error_code error;
  const auto size = fs::file_size(file, error);
  std::string bytes(error ? 0 : size, '\0');
  if (!bytes.empty() && !std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
  return bytes;
}

}  // namespace retrace::platform
