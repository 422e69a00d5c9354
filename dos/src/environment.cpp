#include <algorithm>
#include <retrace/dos/environment.hpp>
#include <retrace/emu/code_page.hpp>

namespace retrace::dos {
namespace {

constexpr std::size_t largest_environment = 32767;

}  // namespace

Environment::Environment(std::span<const std::string> added) {
  for (const std::string& utf8 : added) {
    const std::string setting = code_page::from_utf8(utf8).substr(0, largest_environment);
    const std::size_t divider = std::min(setting.find('='), setting.size());
    set(setting.substr(0, divider), setting.substr(std::min(divider + 1, setting.size())));
  }
  limit_ = size() + largest_environment + 1;
}

std::string_view Environment::value_of(std::string_view name) const {
  const std::string start = std::string(name) + '=';
  for (const std::string_view setting : settings_) {
    if (setting.starts_with(start)) return setting.substr(start.size());
  }
  return {};
}

void Environment::set(std::string_view name, std::string_view value) {
  std::string start = std::string(name) + '=';
  for (char& letter : start)
    letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  std::erase_if(settings_, [&](const std::string& setting) { return setting.starts_with(start); });
  if (!value.empty()) settings_.push_back(start.append(value));
}

std::size_t Environment::size() const {
  std::size_t sum = 0;
  for (const std::string& setting : settings_) sum += setting.size() + 1;
  return sum;
}

}  // namespace retrace::dos
