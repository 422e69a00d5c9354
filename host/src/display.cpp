#include <algorithm>
#include <retrace/emu/machine.hpp>
#include <retrace/host/display.hpp>
#include <utility>

#include "xray/xray.hpp"

namespace retrace {

Display::Display(Machine& machine, bool xray) : machine_(machine), xray_(std::make_unique<Xray>(machine)) {
  xray_->set_open(xray);
}

Display::~Display() = default;

bool Display::xray() const { return xray_->is_open(); }

void Display::set_xray(bool on) {
  xray_->set_open(on);
  if (!on) set_slow_motion(1);
  view_switched_ = true;
  ++changes_;
}

void Display::show_program(Inspector& inspector) { xray_->show_program(inspector); }

void Display::set_slow_motion(int times) {
  xray_->playback().set_slowdown(xray() ? times : 1);
  machine_.cancel(this);
  if (xray_->playback().slowdown() > 1) record_slowly();
}

// A frame may now take many seconds, so pictures are taken while the beam moves.
void Display::record_slowly() {
  const auto take = [this] {
    record(Playback::picture_period, true);
    record_slowly();
  };
  machine_.schedule(machine_.now() + Playback::picture_period / xray_->playback().slowdown(), take, this);
}

void Display::record_pause(Time length) { record(length, true); }

void Display::set_xray_notes(std::string status, bool list_keys) {
  xray_->set_notes(std::move(status), list_keys);
}

const Image& Display::picture() { return xray() ? xray_->draw() : image_; }

Rows Display::take_changed_rows() { return std::exchange(changed_rows_, {}); }

void Display::show(const Frame& frame) {
  if (frame.changed) update_image(frame);
  xray_->show(frame);
  const bool changed = std::exchange(view_switched_, false) || frame.changed || xray();
  if (changed) ++changes_;
  if (xray_->playback().slowdown() == 1) record(frame.period, changed);
}

void Display::record(Time period, bool changed) {
  if (sinks_.empty()) return;
  const Picture shown{picture(), period, changed, xray()};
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

void Display::noticed(const Event& event) { xray_->noticed(event); }

void Display::drew(Addresses part) { xray_->drew(part); }

void Display::rested(Rest rest) { xray_->rested(rest); }

void Display::between_statements(Machine& machine) { xray_->between_statements(machine); }

void Display::stopping() { xray_->stopping(); }

}  // namespace retrace
