// Compiled programs, kept by what went into them.
//
// An entry appears by a rename, so two runs at once see it whole or not at all, and need no lock.
// It ends in a checksum, so one that a crash or a bad copy has damaged is made again.
#pragma once

#include <filesystem>
#include <functional>
#include <retrace/host/temporary_folder.hpp>
#include <string>
#include <string_view>

namespace retrace::cli {

class Cache {
 public:
  /// In $RETRACE_CACHE, $XDG_CACHE_HOME/retrace or ~/.cache/retrace; failing those, under /tmp.
  Cache();

  const std::filesystem::path& folder() const { return folder_; }

  TemporaryFolder build_folder() const;

  /// Writes the program at that path, and may put other files beside it.
  using Maker = std::function<void(const std::filesystem::path& program)>;

  /// Returns the program that was built from this text, and builds it now if the cache lacks it.
  std::filesystem::path program_of(std::string_view ingredients, std::string_view extension,
                                   const Maker& make) const;

 private:
  /// Removes the least recently used entries beyond the limits, and what a crash has left.
  void prune() const;

  std::filesystem::path folder_;
};

}  // namespace retrace::cli
