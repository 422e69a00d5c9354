// A new folder, which the destructor removes with all that is in it.
#pragma once

#include <retrace/host/file_system.hpp>

namespace retrace {

class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::filesystem::path& prefix = std::filesystem::temp_directory_path() /
                                                                 "retrace-")
      : path(platform::make_unique_folder(prefix)) {}
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    remove_all(path, ignored);
  }

  const std::filesystem::path path;
};

}  // namespace retrace
