// What the user reads of an error that nothing caught.
#pragma once

#include <filesystem>
#include <retrace/basic/error.hpp>
#include <retrace/emu/message.hpp>
#include <span>

namespace qb::detail {

/// "X.BAS:12: error 5: Illegal function call", that line of the source, and any advice. C++ that does not say
/// where it is has a place only if it was compiled with line tables (-g1).
retrace::Message describe(const Error& error, std::span<const std::filesystem::path> sources);

}  // namespace qb::detail
