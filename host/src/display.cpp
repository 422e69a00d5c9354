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

void Display::show(const Frame& frame) {
  if (frame.changed) image_.assign(frame);
  const bool changed = std::exchange(view_switched_, false) || frame.changed || xray_on_;
  if (changed) ++changes_;
  if (sinks_.empty()) return;
  const Picture shown{picture(), frame.period, changed, xray_on_};
  for (PictureSink* sink : sinks_) sink->take(shown);
}

void Display::noticed(const Event& event) { xray_->remember(event); }

}  // namespace retrace
