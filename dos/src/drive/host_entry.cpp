#include <algorithm>
#include <retrace/dos/dos_name.hpp>
#include <retrace/dos/host_entry.hpp>

namespace retrace::dos {

std::filesystem::path existing_path(const std::filesystem::path& path) {
  if (auto real = real_path(path)) return std::move(*real);
  throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory), path.string());
}

std::filesystem::path as_spelled(const std::filesystem::path& path) {
  const auto real =
      host_entry(path).type != std::filesystem::file_type::symlink ? real_path(path) : std::nullopt;
  return real ? path.parent_path() / real->filename() : path;
}

bool windows_takes_name(std::string_view utf8) {
  if (utf8.ends_with('.') || utf8.ends_with(' ') || utf8.find_first_of(R"("*/:<>?\|)") != utf8.npos)
    return false;
  std::string base = in_capitals(utf8.substr(0, utf8.find('.')));
  base.erase(base.find_last_not_of(' ') + 1);
  const auto is_one_of = [](std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
  };
  if (base.starts_with("COM") || base.starts_with("LPT"))
    return !is_one_of(utf8.substr(3, base.size() - 3),
                      {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"});
  return !is_one_of(base, {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"});
}

}  // namespace retrace::dos
