#include <retrace/host/file_system.hpp>

#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <fstream>

namespace retrace::platform {

namespace fs = std::filesystem;

bool may_execute(const fs::path& file) { return access(file.c_str(), X_OK) == 0; }

bool may_write_in(const fs::path& folder) { return access(folder.c_str(), W_OK | X_OK) == 0; }

bool is_private(const fs::path& folder) {
  struct stat status {};
  return lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

fs::path make_unique_folder(const fs::path& prefix) {
  std::string name = prefix.string() + "XXXXXX";
  if (mkdtemp(name.data()) != nullptr) return name;
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot write in " + prefix.parent_path().string());
}

fs::path state_folder() {
  for (const auto& [variable, below] : {std::pair{"XDG_STATE_HOME", ""}, {"HOME", ".local/state"}}) {
    const char* const value = std::getenv(variable);
    if (value != nullptr && fs::path(value).is_absolute()) return fs::path(value) / below / "retrace";
  }
  return {};
}

fs::path own_file() {
  std::string name(PATH_MAX, '\0');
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

unsigned user_id() { return geteuid(); }

}  // namespace retrace::platform
