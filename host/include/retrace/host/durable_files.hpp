// Files that must survive a crash or a power cut. Every failure is a std::system_error.
#pragma once

#include <filesystem>
#include <string_view>

namespace retrace::platform {

// Copies a file or a link to a free name, with its mode, its date and, where that is allowed, its owner.
// On return the copy is on the disk. After a failure there is none.
void copy_durably(const std::filesystem::path& from, const std::filesystem::path& to);

// A file that one process at a time adds to. It is made if it is missing.
class LogFile {
 public:
  // Fails with operation_would_block while another process has it open.
  explicit LogFile(std::filesystem::path path);
  LogFile(const LogFile&) = delete;
  LogFile& operator=(const LogFile&) = delete;
  ~LogFile();

  // Adds all of the text, or none.
  void append(std::string_view text);
  // Returns when the text is on the disk.
  void sync();

 private:
  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace retrace::platform
