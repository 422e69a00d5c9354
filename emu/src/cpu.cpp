#include <array>
#include <charconv>
#include <retrace/emu/cpu.hpp>

namespace retrace {
namespace {

struct Profile {
  std::string_view name;
  Cpu cpu;
};

constexpr std::array<Profile, 5> profiles{{
    {"xt", {240}},
    {"at", {750}},
    {"386", {6'075}},
    {"486", {20'000}},
    {"p3", {300'000}},
}};

}  // namespace

std::optional<Cpu> Cpu::parse(std::string_view text) {
  for (const Profile& profile : profiles) {
    if (profile.name == text) return profile.cpu;
  }
  int number = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc{} || end != last || number < slowest || number > fastest) return std::nullopt;
  return Cpu{.cycles = number};
}

std::string Cpu::name() const {
  for (const Profile& profile : profiles) {
    if (profile.cpu == *this) return std::string(profile.name);
  }
  return std::to_string(cycles);
}

}  // namespace retrace
