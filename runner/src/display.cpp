#include <algorithm>
#include <retrace/emu/machine.hpp>
#include <retrace/runner/display.hpp>
#include <utility>

namespace retrace::runner {

Display::Display(Observers& observers, Playback* playback)
    : observers_(observers), playback_(playback != nullptr ? *playback : own_playback_) {
  observers.attach(*this);
}

void Display::show_xray(bool on) {
  if (!xray_ || std::exchange(shows_xray_, on) == on) return;
  xray_->set_open(on);
  playback_.set_wants_xray(on);
  if (!on) {
    playback_.go();
    set_slow_motion(1);
  }
  view_switched_ = true;
}

void Display::set_slow_motion(int times) {
  playback_.set_slowdown(shows_xray_ ? times : 1);
  observers_.cancel(this);
  if (playback_.slowdown() > 1) record_slowly();
}

// A frame may now take many seconds, so pictures are taken while the beam moves.
void Display::record_slowly() {
  const auto take = [this] {
    record(Playback::picture_period, true);
    record_slowly();
  };
  observers_.schedule(observers_.machine().now() + Playback::picture_period / playback_.slowdown(), take,
                      this);
}

void Display::record_pause(Time length) { record(length, true); }

// A run that is late shows few of its frames, so rows get their colours only here.
const Image& Display::picture() {
  if (shows_xray_) return xray_->draw();
  for (int y = 0; y < image_.height; ++y) {
    if (is_row_stale_[y]) image_.assign_row(frame_, y);
    is_row_stale_[y] = false;
  }
  return image_;
}

Rows Display::take_changed_rows() { return std::exchange(changed_rows_, {}); }

void Display::show_memory() {
  const Card& card = observers_.machine().card();
  take_frame(ScanOut().scan_whole(card.registers(), card.memory()));
  view_switched_ = true;
}

void Display::show(const Frame& frame) {
  if (frame.changed || view_switched_) take_frame(frame);
  const bool changed = std::exchange(view_switched_, false) || frame.changed || shows_xray_;
  if (changed) ++changes_;
  if (playback_.slowdown() == 1) record(frame.period, changed);
}

void Display::record(Time period, bool changed) {
  if (sinks_.empty()) return;
  const Picture shown{picture(), period, changed, shows_xray_};
  for (PictureSink* sink : sinks_) sink->take(shown);
}

// Row by row, since an idle program changes little but its cursor.
void Display::take_frame(const Frame& frame) {
  if (frame.width != frame_.width || frame.height != frame_.height) {
    frame_ = frame;
    changed_rows_ = {0, frame.height};
    is_row_stale_.assign(frame.height, false);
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
    is_row_stale_[y] = true;
  }
}

}  // namespace retrace::runner
