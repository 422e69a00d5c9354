#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <retrace/host/process.hpp>

namespace retrace::platform {
namespace {

// Only what is in the program's own file: libdw's usual search may go to the network.
int no_separate_debug_file(Dwfl_Module*, void**, const char*, Dwarf_Addr, const char*, const char*, GElf_Word,
                           char**) {
  return -1;
}

constexpr Dwfl_Callbacks callbacks{dwfl_linux_proc_find_elf, no_separate_debug_file, nullptr, nullptr};

Dwarf_Word number_attribute(Dwarf_Die& entry, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word value = 0;
  dwarf_formudata(dwarf_attr(&entry, name, &attribute), &value);
  return value;
}

// Collects the lines of one compilation unit that lead to an address.
class UnitSearch {
 public:
  UnitSearch(Dwarf_Die& unit, Dwarf_Addr address, std::vector<SourceLine>& found)
      : unit_(unit), address_(address), found_(found) {}

  void run() {
    Dwarf_Line* row = dwarf_getsrc_die(&unit_, address_);
    int line = 0;
    if (row != nullptr && dwarf_lineno(row, &line) == 0) add(dwarf_linesrc(row, nullptr, nullptr), line);
    add_inlined_calls(unit_);
  }

 private:
  void add(const char* file, int line) {
    if (file == nullptr || line == 0) return;
    Dwarf_Attribute attribute;
    const char* folder = dwarf_formstring(dwarf_attr(&unit_, DW_AT_comp_dir, &attribute));
    found_.push_back({(std::filesystem::path(folder != nullptr ? folder : "") / file).string(), line});
  }

  void add_inlined_calls(Dwarf_Die& parent) {
    Dwarf_Die entry;
    for (int end = dwarf_child(&parent, &entry); end == 0; end = dwarf_siblingof(&entry, &entry)) {
      add_inlined_calls(entry);
      if (dwarf_tag(&entry) != DW_TAG_inlined_subroutine || dwarf_haspc(&entry, address_) != 1) continue;
      Dwarf_Files* files = nullptr;
      if (dwarf_getsrcfiles(&unit_, &files, nullptr) != 0) return;
      add(dwarf_filesrc(files, number_attribute(entry, DW_AT_call_file), nullptr, nullptr),
          static_cast<int>(number_attribute(entry, DW_AT_call_line)));
    }
  }

  Dwarf_Die& unit_;
  Dwarf_Addr address_;
  std::vector<SourceLine>& found_;
};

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
  const std::unique_ptr<Dwfl, decltype(&dwfl_end)> process(dwfl_begin(&callbacks), dwfl_end);
  if (!process || dwfl_linux_proc_report(process.get(), getpid()) != 0) return found;
  dwfl_report_end(process.get(), nullptr, nullptr);
  const Dwfl_Module* library = dwfl_addrmodule(process.get(), reinterpret_cast<Dwarf_Addr>(&holds_address));
  for (const void* caller : callers) {
    if (caller == nullptr) break;
    const Dwarf_Addr call = reinterpret_cast<Dwarf_Addr>(caller) - 1;
    Dwfl_Module* module = dwfl_addrmodule(process.get(), call);
    if (module == nullptr || module == library) continue;
    // Unit by unit, since clang writes no index of addresses.
    Dwarf_Addr bias = 0;
    for (Dwarf_Die* unit = nullptr; (unit = dwfl_module_nextcu(module, unit, &bias)) != nullptr;) {
      if (dwarf_haspc(unit, call - bias) == 1) UnitSearch(*unit, call - bias, found).run();
    }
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
