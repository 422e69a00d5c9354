#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <unordered_map>
#include <vector>

#include "platform/line_table.hpp"

namespace retrace::platform {
namespace {

// Only the program's own file is read, because libdw's usual search may go to the network.
int no_separate_debug_file(Dwfl_Module*, void**, const char*, Dwarf_Addr, const char*, const char*, GElf_Word,
                           char**) {
  return -1;
}

constexpr Dwfl_Callbacks callbacks{dwfl_linux_proc_find_elf, no_separate_debug_file, nullptr, nullptr};

bool is_library_header(std::string_view file) {
  return std::ranges::any_of(
      std::array{"retrace/basic/", "retrace/emu/", "retrace/std.hpp", "/c++/", "/usr/include/"},
      [&](const char* part) { return file.find(part) != file.npos; });
}

Dwarf_Word number_attribute(Dwarf_Die& entry, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word value = 0;
  dwarf_formudata(dwarf_attr(&entry, name, &attribute), &value);
  return value;
}

// The innermost comes first. The whole unit is searched, since a lambda's code lies outside its parent's.
void add_functions(Dwarf_Die& parent, Dwarf_Addr address, std::vector<Dwarf_Die>& functions) {
  Dwarf_Die entry;
  for (int end = dwarf_child(&parent, &entry); end == 0; end = dwarf_siblingof(&entry, &entry)) {
    add_functions(entry, address, functions);
    const int tag = dwarf_tag(&entry);
    const bool is_function = tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine;
    if (is_function && dwarf_haspc(&entry, address) == 1) functions.push_back(entry);
  }
}

std::optional<CodeLine> users_line_in(Dwarf_Die& unit, Dwarf_Addr address) {
  Dwarf_Line* row = dwarf_getsrc_die(&unit, address);
  Dwarf_Files* files = nullptr;
  int line = 0;
  if (dwarf_lineno(row, &line) != 0 || dwarf_getsrcfiles(&unit, &files, nullptr) != 0) return std::nullopt;
  Dwarf_Attribute attribute;
  const char* const folder = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &attribute));
  const char* file = dwarf_linesrc(row, nullptr, nullptr);
  std::vector<Dwarf_Die> functions;
  add_functions(unit, address, functions);
  for (Dwarf_Die& function : functions) {
    if (file != nullptr && line != 0 && !is_library_header(file)) {
      const char* const name = dwarf_diename(&function);
      return CodeLine{(std::filesystem::path(folder != nullptr ? folder : "") / file).string(), line,
                      name != nullptr ? name : ""};
    }
    if (dwarf_tag(&function) != DW_TAG_inlined_subroutine) break;
    file = dwarf_filesrc(files, number_attribute(function, DW_AT_call_file), nullptr, nullptr);
    line = static_cast<int>(number_attribute(function, DW_AT_call_line));
  }
  return std::nullopt;
}

class DwarfLineTable final : public LineTable {
 public:
  bool open() {
    if (!process_) return false;
    const bool failed = dwfl_linux_proc_report(process_.get(), getpid()) != 0;
    if (dwfl_report_end(process_.get(), nullptr, nullptr) != 0 || failed) return false;
    Dwarf_Addr bias = 0;
    return dwfl_module_nextcu(dwfl_addrmodule(process_.get(), getauxval(AT_ENTRY)), nullptr, &bias) !=
           nullptr;
  }

  const std::optional<CodeLine>& users_line(const void* return_address) override {
    const auto [entry, is_new] = known_.try_emplace(return_address);
    if (is_new) entry->second = look_up(reinterpret_cast<Dwarf_Addr>(return_address) - 1);
    return entry->second;
  }

 private:
  std::optional<CodeLine> look_up(Dwarf_Addr address) {
    Dwfl_Module* module = dwfl_addrmodule(process_.get(), address);
    const Dwfl_Module* library =
        dwfl_addrmodule(process_.get(), reinterpret_cast<Dwarf_Addr>(&users_line_in));
    if (module == nullptr || module == library) return std::nullopt;
    // It goes unit by unit, since clang writes no index of addresses.
    Dwarf_Addr bias = 0;
    for (Dwarf_Die* unit = nullptr; (unit = dwfl_module_nextcu(module, unit, &bias)) != nullptr;) {
      if (dwarf_haspc(unit, address - bias) == 1) return users_line_in(*unit, address - bias);
    }
    return std::nullopt;
  }

  std::unique_ptr<Dwfl, void (*)(Dwfl*)> process_{dwfl_begin(&callbacks), dwfl_end};
  std::unordered_map<const void*, std::optional<CodeLine>> known_;
};

}  // namespace

std::unique_ptr<LineTable> open_line_table() {
  auto table = std::make_unique<DwarfLineTable>();
  return table->open() ? std::move(table) : nullptr;
}

}  // namespace retrace::platform
