// A file that appears whole or not at all: it is written beside its place and renamed at the end.
#pragma once

#include <cstdio>
#include <filesystem>
#include <retrace/runner/host_error.hpp>
#include <string_view>

namespace retrace {

// Every member throws a HostError that names the file and the cause. After that, the file
// ignores all calls and never appears.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  // Without a commit, whatever was there before stays.
  ~OutputFile();

  void write(std::string_view bytes);
  // Does nothing to a pipe, which cannot go back.
  void overwrite_start(std::string_view bytes);
  void commit();
  // Where the bytes go until the commit, for another program to write them.
  const std::filesystem::path& draft() const { return draft_.empty() ? path_ : draft_; }

 private:
  [[noreturn]] void fail(int error);

  std::filesystem::path path_;
  std::filesystem::path target_;  // with links followed
  std::filesystem::path draft_;   // empty for a device or a pipe, which is written directly
  std::FILE* file_ = nullptr;
};

}  // namespace retrace
