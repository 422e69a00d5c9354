// What a running program can find out about itself. Linux: glibc and elfutils.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace retrace::platform {

struct SourceLine {
  std::string file;
  int line;
};

// Fills in return addresses, innermost first, as far as there are any.
void capture_callers(std::span<void*> callers) noexcept;

// Where those calls stand, inlined ones too, as far as line tables tell. Calls inside this library are
// left out. Slow.
std::vector<SourceLine> source_lines(std::span<void* const> callers);

// Whether a file holds inline code of Retrace or of the system, and so none of the user's.
bool is_library_header(std::string_view file);

// In UTF-8. None if it cannot be read.
std::vector<std::string> read_source(const std::filesystem::path& file);

// Whether the address is that of a global or static variable.
bool has_static_storage(const void* address);

// Each setting as NAME=value.
std::vector<std::string> environment();

}  // namespace retrace::platform
