#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <fstream>
#include <retrace/host/platform.hpp>
#include <retrace/host/process.hpp>
#include <retrace/text/file_text.hpp>

namespace retrace::platform {

QuietErrors::QuietErrors() : saved_(dup(STDERR_FILENO)) {
  const int nowhere = open("/dev/null", O_WRONLY);
  if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

QuietErrors::~QuietErrors() {
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

bool has_graphics_processor() {
#ifdef __linux__
  return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 ||
         access("/dev/dxg", F_OK) == 0;
#else
  return true;
#endif
}

int process_id() { return getpid(); }

LocalTime local_time() {
  using namespace std::chrono;
  const auto now = system_clock::now();
  const std::time_t whole_seconds = system_clock::to_time_t(now);
  std::tm parts{};
  localtime_r(&whole_seconds, &parts);
  return LocalTime{floor<milliseconds>(now.time_since_epoch()) + seconds{parts.tm_gmtoff}};
}

bool is_library_header(std::string_view file) {
  return std::ranges::any_of(
      std::array{"retrace/basic/", "retrace/emu/", "retrace/std.hpp", "/c++/", "/usr/include/"},
      [&](const char* part) { return file.find(part) != file.npos; });
}

std::vector<std::string> read_source(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return {};
  std::ifstream in(file, std::ios::binary);
  return text::source_lines(std::string(std::istreambuf_iterator<char>(in), {}));
}

}  // namespace retrace::platform
