// The register values of each BIOS mode.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <retrace/ega/adapter.hpp>
#include <retrace/ega/dac.hpp>

namespace retrace {

struct VideoMode {
  std::uint8_t miscellaneous_output = 0;
  std::array<std::uint8_t, 5> sequencer{};
  std::array<std::uint8_t, 0x19> crtc{};
  std::array<std::uint8_t, 9> graphics{};
  std::array<std::uint8_t, 0x15> attributes{};
  std::array<Dac::Levels, 256> dac{};

  bool text = false;
  int columns = 0;
  int rows = 0;
  int character_height = 0;
  int page_size = 0;  // in bytes, as the CPU counts them
};

std::optional<VideoMode> find_video_mode(Adapter adapter, int number, int rows);

}  // namespace retrace
