#include <execinfo.h>
#include <link.h>
#include <unistd.h>

#include <cstdint>
#include <retrace/host/process.hpp>

#include "platform/debug_info.hpp"

namespace retrace::platform {
namespace {

int holds_address(dl_phdr_info* object, std::size_t, void* wanted) {
  const std::uintptr_t address = *static_cast<std::uintptr_t*>(wanted) - object->dlpi_addr;
  for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    if (segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_memsz) return 1;
  }
  return 0;
}

}  // namespace

void capture_callers(std::span<void*> callers) noexcept {
  backtrace(callers.data(), static_cast<int>(callers.size()));
}

std::vector<SourceLine> source_lines(std::span<void* const> callers) {
  std::vector<SourceLine> found;
  DebugInfo info;
  for (const void* caller : callers) {
    if (caller == nullptr) break;
    for (const Level& level : info.call_before(reinterpret_cast<std::uintptr_t>(caller)).levels)
      found.push_back(level.line);
  }
  return found;
}

bool has_static_storage(const void* address) {
  auto wanted = reinterpret_cast<std::uintptr_t>(address);
  return dl_iterate_phdr(holds_address, &wanted) != 0;
}

std::vector<std::string> environment() {
  std::vector<std::string> settings;
  for (char** setting = environ; setting != nullptr && *setting != nullptr; ++setting)
    settings.emplace_back(*setting);
  return settings;
}

}  // namespace retrace::platform
