// The files that travel with an exported program.
#pragma once

#include <filesystem>
#include <map>
#include <retrace/language/program.hpp>
#include <set>
#include <string>

namespace retrace::cli {

class Luggage {
 public:
  /// Packs the program, its includes, and the files in and below its folder that its strings name. Programs
  /// among those are treated likewise.
  explicit Luggage(const language::Program& program);

  /// A file, or a folder with all that is not hidden. What lies outside the program's folder goes to the top.
  void add(const std::filesystem::path& path);

  /// By their paths on the drive.
  const std::map<std::string, std::filesystem::path>& files() const { return files_; }

 private:
  void read(const language::Program& program);
  void note(std::string_view text);
  bool is_named(const std::filesystem::path& file) const;
  void pack_named(const std::filesystem::path& folder);
  std::filesystem::path place_of(const std::filesystem::path& path) const;
  void pack(const std::filesystem::path& place, const std::filesystem::path& file);

  std::filesystem::path home_;
  std::set<std::string> names_, extensions_;  // in capitals
  std::map<std::string, std::filesystem::path> files_;
};

}  // namespace retrace::cli
