#include "platform/debug_info.hpp"

#include <dwarf.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

namespace retrace::platform {
namespace {

// Only what is in the program's own file: libdw's usual search may go to the network.
int no_separate_debug_file(Dwfl_Module*, void**, const char*, Dwarf_Addr, const char*, const char*, GElf_Word,
                           char**) {
  return -1;
}

constexpr Dwfl_Callbacks callbacks{dwfl_linux_proc_find_elf, no_separate_debug_file, nullptr, nullptr};

// All of it is searched, since a lambda's code lies outside the function that its entry is in.
void add_scopes(Dwarf_Die& parent, Dwarf_Addr address, std::vector<Dwarf_Die>& scopes) {
  for_each_child(parent, [&](Dwarf_Die& entry) {
    add_scopes(entry, address, scopes);
    const int tag = dwarf_tag(&entry);
    const bool is_scope =
        tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine || tag == DW_TAG_lexical_block;
    if (is_scope && dwarf_haspc(&entry, address) == 1) scopes.push_back(entry);
  });
}

void find_levels(CallSite& call) {
  const auto line_in = [&](const char* file, auto line) {
    Dwarf_Attribute attribute;
    const char* folder = dwarf_formstring(dwarf_attr(&call.unit, DW_AT_comp_dir, &attribute));
    if (file == nullptr) return SourceLine{"", 0};
    return SourceLine{(std::filesystem::path(folder != nullptr ? folder : "") / file).string(),
                      static_cast<int>(line)};
  };
  Dwarf_Line* row = dwarf_getsrc_die(&call.unit, call.address);
  Dwarf_Files* files = nullptr;
  int line = 0;
  if (dwarf_lineno(row, &line) != 0 || dwarf_getsrcfiles(&call.unit, &files, nullptr) != 0) return;
  call.levels.push_back({line_in(dwarf_linesrc(row, nullptr, nullptr), line)});

  std::vector<Dwarf_Die> scopes;
  add_scopes(call.unit, call.address, scopes);
  for (Dwarf_Die& scope : scopes) {
    call.levels.back().scopes.push_back(scope);
    call.levels.back().function = name_of(scope);
    if (dwarf_tag(&scope) == DW_TAG_subprogram) {
      call.frame_owner = scope;
      break;
    }
    if (dwarf_tag(&scope) != DW_TAG_inlined_subroutine) continue;
    const char* file = dwarf_filesrc(files, number_attribute(scope, DW_AT_call_file), nullptr, nullptr);
    call.levels.push_back({line_in(file, number_attribute(scope, DW_AT_call_line))});
  }
  std::erase_if(call.levels, [](const Level& level) { return level.line.line == 0; });
}

}  // namespace

const Level* CallSite::users_level() const {
  const auto found =
      std::ranges::find_if(levels, [](const Level& level) { return !is_library_header(level.line.file); });
  return found != levels.end() ? &*found : nullptr;
}

// In a program that was linked without libdw, dwfl_begin gives null and nothing else of it may be called.
DebugInfo::DebugInfo() : process_(dwfl_begin(&callbacks), dwfl_end) {
  if (!process_) return;
  const bool failed = dwfl_linux_proc_report(process_.get(), getpid()) != 0;
  if (dwfl_report_end(process_.get(), nullptr, nullptr) != 0 || failed) process_.reset();
}

const CallSite& DebugInfo::call_before(std::uintptr_t return_address) {
  const auto [entry, is_new] = known_.try_emplace(return_address);
  CallSite& call = entry->second;
  if (!is_new || !process_) return call;
  Dwfl_Module* module = dwfl_addrmodule(process_.get(), return_address - 1);
  const Dwfl_Module* library = dwfl_addrmodule(process_.get(), reinterpret_cast<Dwarf_Addr>(&find_levels));
  if (module == nullptr || module == library) return call;
  // Unit by unit, since clang writes no index of addresses.
  for (Dwarf_Die* unit = nullptr; (unit = dwfl_module_nextcu(module, unit, &call.bias)) != nullptr;) {
    call.address = return_address - 1 - call.bias;
    if (dwarf_haspc(unit, call.address) != 1) continue;
    call.unit = *unit;
    find_levels(call);
    break;
  }
  return call;
}

bool DebugInfo::covers_program() {
  Dwarf_Addr bias = 0;
  return process_ &&
         dwfl_module_nextcu(dwfl_addrmodule(process_.get(), getauxval(AT_ENTRY)), nullptr, &bias) != nullptr;
}

Dwarf_Word number_attribute(Dwarf_Die& entry, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word value = 0;
  dwarf_formudata(dwarf_attr(&entry, name, &attribute), &value);
  return value;
}

std::string_view name_of(Dwarf_Die& entry) {
  const char* name = dwarf_diename(&entry);
  return name != nullptr ? name : "";
}

}  // namespace retrace::platform
