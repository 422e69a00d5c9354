// Compiled programs, kept by what went into them.
//
// An entry appears by a rename, so two runs at once see it whole or not at all, and need no lock.
// It ends in a checksum, so one that a crash or a bad copy has damaged is made again.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace retrace::cli {

class Cache {
 public:
  /// In $RETRACE_CACHE, $XDG_CACHE_HOME/retrace or ~/.cache/retrace; failing those, under /tmp.
  Cache();

  const std::filesystem::path& folder() const { return folder_; }

  /// Writes the program at that path, and may put other files beside it.
  using Maker = std::function<void(const std::filesystem::path& program)>;

  /// The program that was made of these ingredients, made now if need be.
  std::filesystem::path program_of(std::string_view ingredients, const Maker& make) const;

 private:
  /// Removes the least recently used entries beyond the limits, and what a crash has left.
  void prune() const;

  std::filesystem::path folder_;
};

/// A new folder beside the entries, which goes when this does.
struct Workshop {
  explicit Workshop(const Cache& cache);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  std::filesystem::path path;
};

/// Empty if it cannot be read.
std::string contents_of(const std::filesystem::path& file);

}  // namespace retrace::cli
