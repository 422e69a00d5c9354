// For a page, whose drive has no links and no other user.
#include <cerrno>
#include <cstdio>
#include <retrace/dos/host_entry.hpp>

namespace retrace::dos {

namespace fs = std::filesystem;

HostEntry host_entry(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return exists(status) ? HostEntry{status.type()} : HostEntry{};
}

std::optional<fs::path> link_target(const fs::path& /*link*/) { return std::nullopt; }

std::optional<fs::path> real_path(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::canonical(path, error);
  if (error) return std::nullopt;
  return real;
}

std::error_code create_new(const fs::path& path) {
  std::FILE* const file = std::fopen(path.string().c_str(), "wx");
  if (file == nullptr) return {errno, std::generic_category()};
  std::fclose(file);
  return {};
}

}  // namespace retrace::dos
