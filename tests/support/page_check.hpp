// Holds a page to a recorded checksum, and shows what went wrong.
#pragma once

#include <filesystem>
#include <fstream>
#include <retrace/host/png.hpp>

#include "support/checksum.hpp"

namespace test {

// Empty if the page of SCREEN 7 has that checksum. Otherwise it saves the page as LABEL.png, and names the
// file.
inline std::string page_mismatch(const retrace::Machine& machine, int page, const std::string& expected,
                                 const std::string& label,
                                 const std::filesystem::path& folder = RETRACE_BIN_DIR
                                 "/../tests/wrong-pictures") {
  const std::string checksum = screen_7_checksum(machine, page);
  if (checksum == expected) return {};
  const retrace::Palette colours = machine.card().registers().palette();
  retrace::Image image(320, 200);
  for (int i = 0; i < 320 * 200; ++i) {
    const std::uint32_t planes = machine.video_memory()[page * 0x2000 + i / 8];
    unsigned number = 0;
    for (unsigned plane = 0; plane < 4; ++plane)
      number |= (retrace::plane_of(planes, plane) >> (7 - i % 8) & 1U) << plane;
    image.pixels[i] = colours[number];
  }
  std::filesystem::create_directories(folder);
  const auto file = (folder / (label + ".png")).lexically_normal();
  std::ofstream(file, std::ios::binary) << retrace::encode_png(image);
  return fmt::format("checksum {}, not {}: see {}", checksum, expected, file.string());
}

}  // namespace test
