#include "files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "verbs.hpp"

namespace retrace::cli {

void write_file(const std::filesystem::path& file, std::string_view text,
                const std::filesystem::path& known_as) {
  std::ofstream stream(file, std::ios::binary);
  if (stream << text) stream.close();
  if (stream) return;
  const char* reason = std::strerror(errno);
  throw Failure(fmt::format("cannot write {}: {}", (known_as.empty() ? file : known_as).string(), reason));
}

Doomed::~Doomed() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

}  // namespace retrace::cli
