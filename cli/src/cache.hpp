// Compiled programs, kept by what went into them.
//
// An entry appears by a rename, so two runs at once see it whole or not at all, and need no lock.
#pragma once

#include <filesystem>
#include <string_view>

namespace retrace::cli {

class Cache {
 public:
  /// In $RETRACE_CACHE, $XDG_CACHE_HOME/retrace or ~/.cache/retrace; failing those, under /tmp.
  Cache();

  std::filesystem::path entry_for(std::string_view ingredients) const;
  /// Whether the entry is there. If so, it counts as just used.
  static bool use(const std::filesystem::path& entry);

  /// A new, empty folder from which a file can be renamed into an entry.
  std::filesystem::path make_workshop() const;

  /// Removes the least recently used entries beyond the limits, and what killed runs have left.
  void prune() const;

 private:
  std::filesystem::path folder_;
};

}  // namespace retrace::cli
