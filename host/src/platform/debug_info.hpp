// What this process's own debug information says of its code. Linux: elfutils.
#pragma once

#include <elfutils/libdwfl.h>

#include <memory>
#include <retrace/host/process.hpp>
#include <unordered_map>

namespace retrace::platform {

// A line that leads to an instruction. There are several if calls were inlined.
struct Level {
  SourceLine line;
  std::string function{};
  std::vector<Dwarf_Die> scopes{};  // innermost first, up to the function
};

struct CallSite {
  std::vector<Level> levels;  // innermost first; none without debug information, and inside this library
  Dwarf_Die unit{};
  Dwarf_Die frame_owner{};  // the function that was really called
  Dwarf_Addr address = 0;   // as in the file
  Dwarf_Addr bias = 0;      // from there to memory

  // The innermost in the user's own code.
  const Level* users_level() const;
};

class DebugInfo {
 public:
  DebugInfo();

  // Slow only the first time for each address.
  const CallSite& call_before(std::uintptr_t return_address);
  // Whether any of the program's own file has lines.
  bool covers_program();

 private:
  std::unique_ptr<Dwfl, void (*)(Dwfl*)> process_;
  std::unordered_map<std::uintptr_t, CallSite> known_;
};

Dwarf_Word number_attribute(Dwarf_Die& entry, unsigned name);
std::string_view name_of(Dwarf_Die& entry);

template <class Visit>
void for_each_child(Dwarf_Die& parent, Visit visit) {
  Dwarf_Die entry;
  for (int end = dwarf_child(&parent, &entry); end == 0; end = dwarf_siblingof(&entry, &entry)) visit(entry);
}

}  // namespace retrace::platform
