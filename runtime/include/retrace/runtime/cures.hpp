// The options that smooth a program without editing it. No old PC had them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace retrace {

struct Cures {
  // Takes a list such as "timer,flip", or "none".
  static std::optional<Cures> parse(std::string_view names);
  std::string names() const;
  bool operator==(const Cures&) const = default;

  bool timer = false;    // TIMER moves between ticks too
  bool flicker = false;  // the monitor shows only finished pictures, which the lab's FlickerCure sees to
  bool flip = false;     // SCREEN waits until the page that it asks for is shown
};

}  // namespace retrace
