// The innermost call on this thread's stack that stands in the user's own code.
#pragma once

#include <map>
#include <optional>

#include "platform/debug_info.hpp"

namespace retrace::platform {

struct StackFrame {
  const CallSite* call = nullptr;
  const Level* level = nullptr;
  std::uint64_t base = 0;                       // DWARF's canonical frame address
  std::map<unsigned, std::uint64_t> registers;  // those that outlast a call, by DWARF's numbers
};

std::optional<StackFrame> find_users_frame(DebugInfo& info);

// The value of the variable that a name means there, or of a member, as in {"ball", "place", "x"}. None if
// the optimiser has not kept it, or its type is more than numbers, BASIC's strings and structs of those.
std::optional<std::string> read_variable(const StackFrame& frame, std::span<const std::string> path);

}  // namespace retrace::platform
