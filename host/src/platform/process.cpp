// What a running program can find out about itself, with glibc.
#include <execinfo.h>
#include <link.h>

#include <cstdint>
#include <retrace/runtime.hpp>

namespace {

int holds_address(dl_phdr_info* object, std::size_t /*size*/, void* wanted) {
  const std::uintptr_t address = *static_cast<std::uintptr_t*>(wanted) - object->dlpi_addr;
  for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    if (segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_memsz) return 1;
  }
  return 0;
}

void capture_callers(std::span<void*> callers) noexcept {
  backtrace(callers.data(), static_cast<int>(callers.size()));
}

bool has_static_storage(const void* address) {
  auto wanted = reinterpret_cast<std::uintptr_t>(address);
  return dl_iterate_phdr(holds_address, &wanted) != 0;
}

}  // namespace

qb::Process qb::this_process() { return {capture_callers, has_static_storage}; }
