#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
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

struct Chip {
  std::string_view number;
  std::string_view nearest_profile;
};

constexpr auto chips = std::to_array<Chip>({{"86", "xt"},
                                            {"88", "xt"},
                                            {"8086", "xt"},
                                            {"8088", "xt"},
                                            {"186", "at"},
                                            {"80186", "at"},
                                            {"286", "at"},
                                            {"80286", "at"},
                                            {"80386", "386"},
                                            {"80486", "486"},
                                            {"586", "486"},
                                            {"80586", "486"},
                                            {"686", "p3"},
                                            {"80686", "p3"}});

}  // namespace

std::optional<Cpu> Cpu::parse(std::string_view text) {
  const auto lower = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
  for (const Profile& profile : profiles) {
    if (std::ranges::equal(profile.name, text, {}, {}, lower)) return profile.cpu;
  }
  int number = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc{} || end != last || number < slowest || number > fastest) return std::nullopt;
  return Cpu{.cycles = number};
}

std::optional<std::string> Cpu::warning_for(std::string_view text) {
  const auto chip = std::ranges::find(chips, text, &Chip::number);
  if (chip == chips.end()) return std::nullopt;
  return fmt::format(
      "--cpu {0} means {0} cycles a millisecond, not a chip. The profiles are xt, at, 386, 486 and p3; the "
      "nearest is --cpu {1}",
      text, chip->nearest_profile);
}

std::vector<Cpu> Cpu::slower_than(Cpu cpu) {
  std::vector<Cpu> slower;
  for (const Profile& profile : profiles) {
    if (profile.cpu.cycles < cpu.cycles) slower.insert(slower.begin(), profile.cpu);
  }
  return slower;
}

std::string Cpu::name() const {
  for (const Profile& profile : profiles) {
    if (profile.cpu == *this) return std::string(profile.name);
  }
  return std::to_string(cycles);
}

}  // namespace retrace
