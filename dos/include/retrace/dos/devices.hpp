// The names that stand for a device in place of a file.
#pragma once

#include <optional>
#include <retrace/dos/drive.hpp>
#include <string_view>

namespace retrace::dos {

enum class Device { console, printer, serial, null };

/// DOS's devices are in every folder, and take any extension or a colon (tests/suites/drives.bas).
std::optional<Device> device_named(std::string_view name);
/// The same, but it fails if the name's folder is missing. Programs open "FOLDER\NUL" to learn that.
std::optional<Device> device_to_open(const Drive& drive, std::string_view name);

}  // namespace retrace::dos
