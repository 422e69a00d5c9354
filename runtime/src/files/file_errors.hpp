// BASIC's errors for what goes wrong with files.
#pragma once

#include <filesystem>
#include <retrace/basic/error.hpp>
#include <retrace/dos/error.hpp>

namespace qb::detail {

namespace dos = retrace::dos;

/// The advice names the host's file. A device has an empty path, and gets no advice.
[[noreturn]] void raise_about(int number, const std::filesystem::path& file);
/// Raises the error that QBasic makes of DOS's.
[[noreturn]] void raise_for(const dos::Error& failure);

/// Every call of DOS that can fail goes through here.
template <class Work>
decltype(auto) with_basic_errors(Work work) {
  try {
    return work();
  } catch (const dos::Error& failure) {
    raise_for(failure);
  }
}

}  // namespace qb::detail
