// How fast the emulated PC is. docs/timing.md says what each named profile rests on.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace retrace {

struct Cpu {
  static constexpr int slowest = 1;
  static constexpr int fastest = 10'000'000;

  int cycles = 20'000;  // a millisecond, as DOSBox counts them

  // "xt", "at", "386", "486", "p3", in any letter case, or any other number of cycles.
  static std::optional<Cpu> parse(std::string_view text);
  // For a number such as 286, which counts cycles but was probably meant as a chip.
  static std::optional<std::string> warning_for(std::string_view text);
  // The profiles that are, the fastest first.
  static std::vector<Cpu> slower_than(Cpu cpu);
  // The profile's name, or the number of cycles.
  std::string name() const;

  bool operator==(const Cpu&) const = default;
};

}  // namespace retrace
