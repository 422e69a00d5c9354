#include <algorithm>
#include <retrace/emu/machine.hpp>
#include <retrace/host/display.hpp>
#include <utility>

#include "xray/xray.hpp"

namespace retrace {

Display::Display(Machine& machine, bool xray)
    : machine_(machine), xray_(std::make_unique<Xray>()), xray_on_(xray) {}

Display::~Display() = default;

void Display::set_xray(bool on) {
  xray_on_ = on;
  view_switched_ = true;
  ++changes_;
}

void Display::set_xray_notes(std::string status, bool list_keys) {
  xray_->set_notes(std::move(status), list_keys);
}

const Image& Display::picture() { return xray_on_ ? xray_->draw(machine_) : image_; }

Rows Display::take_changed_rows() { return std::exchange(changed_rows_, {}); }

void Display::show(const Frame& frame) {
  if (frame.changed) update_image(frame);
  const bool changed = std::exchange(view_switched_, false) || frame.changed || xray_on_;
  if (changed) ++changes_;
  if (sinks_.empty()) return;
  const Picture shown{picture(), frame.period, changed, xray_on_};
  for (PictureSink* sink : sinks_) sink->take(shown);
}

// Row by row, since an idle program changes little but its cursor.
void Display::update_image(const Frame& frame) {
  if (frame.width != frame_.width || frame.height != frame_.height) {
    frame_ = frame;
    changed_rows_ = {0, frame.height};
    return image_.assign(frame);
  }
  for (int y = 0; y < frame.height; ++y) {
    const std::uint8_t* row = &frame.pixels[y * frame.width];
    std::uint8_t* known = &frame_.pixels[y * frame.width];
    if (frame.palettes[y] == frame_.palettes[y] && std::equal(row, row + frame.width, known)) continue;
    std::copy_n(row, frame.width, known);
    auto& [top, bottom] = changed_rows_;
    top = top < bottom ? std::min(top, y) : y;
    bottom = std::max(bottom, y + 1);
    frame_.palettes[y] = frame.palettes[y];
    image_.assign_row(frame, y);
  }
}

void Display::noticed(const Event& event) { xray_->remember(event); }

}  // namespace retrace
