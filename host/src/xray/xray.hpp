// The teaching view: the monitor beside the card's pages, planes, palette and timeline. It only looks.
#pragma once

#include <array>
#include <retrace/ega/scan_out.hpp>
#include <retrace/emu/machine.hpp>
#include <string>

#include "xray/canvas.hpp"
#include "xray/timeline.hpp"

namespace retrace {

class Xray {
 public:
  static constexpr int width = 1680;
  static constexpr int height = 945;

  void remember(const Event& event) { timeline_.remember(event); }
  void set_notes(std::string status, bool list_keys);
  const Image& draw(Machine& machine);

 private:
  void draw_monitor(const Card& card, Time now);
  void draw_pages(const Card& card, const Pages& pages, int active_page);
  void draw_plane(const Card& card, unsigned plane, int address, Rect area);
  void draw_palette(const Registers& registers);
  void draw_keys();

  Canvas canvas_{0, 0};  // sized on first use, since most runs never open the view
  Timeline timeline_;
  std::array<ScanOut, 8> page_scanners_;
  std::string status_;
  bool list_keys_ = false;
};

}  // namespace retrace
