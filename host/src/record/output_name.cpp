#include <retrace/host/output_name.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <retrace/host/output_file.hpp>

namespace retrace {
namespace {

namespace fs = std::filesystem;

fs::path place_of(const fs::path& name) {
  std::error_code error;
  const fs::path place = fs::weakly_canonical(fs::absolute(name, error), error);
  return error ? name : place.has_filename() ? place : place.parent_path();
}

bool promises_other_than(std::initializer_list<std::string_view> extensions, const fs::path& name) {
  const std::string extension = extension_of(name);
  return !extension.empty() && std::find(extensions.begin(), extensions.end(), extension) == extensions.end();
}

}  // namespace

std::string extension_of(const fs::path& name) {
  std::string extension = name.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return extension;
}

bool is_same_place(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return !fs::is_character_file(a, ignored) && (fs::equivalent(a, b, ignored) || place_of(a) == place_of(b));
}

void require_extension(std::string_view option, const fs::path& name,
                       std::initializer_list<std::string_view> extensions) {
  if (!name.has_extension()) return;
  const std::string refusal =
      fmt::format("{} {}: only a {} file can be written", option, name.string(), *extensions.begin());
  if (promises_other_than(extensions, name)) throw HostError(refusal + "; name it so");
  const fs::path place = place_of(name);
  if (promises_other_than(extensions, place))
    throw HostError(refusal + ", and this links to " + place.string());
}

}  // namespace retrace
