// BASIC errors whose advice names the host's file.
#pragma once

#include <filesystem>
#include <retrace/basic/error.hpp>

namespace qb::detail {

/// A device has an empty path, and gets no advice.
[[noreturn]] void raise_about(int number, const std::filesystem::path& file);

/// Raises the BASIC error for a failure of the host's file system.
[[noreturn]] void raise_for(std::error_code failure, const std::filesystem::path& file);

}  // namespace qb::detail
