#include "platform/file_system.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace retrace::cli {

namespace fs = std::filesystem;

bool may_execute(const fs::path& file) { return access(file.c_str(), X_OK) == 0; }

bool may_write_in(const fs::path& folder) { return access(folder.c_str(), W_OK | X_OK) == 0; }

bool is_private(const fs::path& folder) {
  struct stat status {};
  return lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

std::string stamp(const fs::path& file) {
  struct stat status {};
  stat(file.c_str(), &status);
  return fmt::format("{} {} {}.{}\n", file.string(), status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

std::optional<fs::path> make_unique_folder(const fs::path& prefix) {
  std::string name = prefix.string() + "XXXXXX";
  if (mkdtemp(name.data()) == nullptr) return std::nullopt;
  return name;
}

unsigned user_id() { return geteuid(); }

int process_id() { return getpid(); }

}  // namespace retrace::cli
