// Writing and removing files.
#pragma once

#include <filesystem>
#include <string_view>

namespace retrace::cli {

/// Throws a Failure that names the file, or `known_as` if that is given.
void write_file(const std::filesystem::path& file, std::string_view text,
                const std::filesystem::path& known_as = {});

/// A file or folder that goes when this does.
struct Doomed {
  explicit Doomed(std::filesystem::path doomed) : path(std::move(doomed)) {}
  Doomed(const Doomed&) = delete;
  Doomed& operator=(const Doomed&) = delete;
  ~Doomed();

  std::filesystem::path path;
};

}  // namespace retrace::cli
