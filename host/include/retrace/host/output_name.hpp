// What a name must satisfy before a file is written under it.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

namespace retrace {

// In small letters, with its dot.
std::string extension_of(const std::filesystem::path& name);

// Whether writing to one would replace the other, which need not exist yet. Devices are never replaced.
bool is_same_place(const std::filesystem::path& a, const std::filesystem::path& b);

// Throws a HostError if the name, or that of the file it links to, promises another format. The extensions
// are in small letters. A name without one, such as /dev/stdout, promises nothing.
void require_extension(std::string_view option, const std::filesystem::path& name,
                       std::initializer_list<std::string_view> extensions);

}  // namespace retrace
