// Turns frames into pictures, plain or X-rayed, and hands them to the recorders.
#pragma once

#include <memory>
#include <retrace/emu/observers.hpp>
#include <retrace/runner/picture_sink.hpp>
#include <retrace/runner/playback.hpp>
#include <retrace/runner/xray_view.hpp>
#include <vector>

namespace retrace::runner {

// A range of a picture's rows; `bottom` lies outside.
struct Rows {
  int top = 0;
  int bottom = 0;
};

class Display : public Host {
 public:
  // The constructor attaches it. Frames come once somebody has called Observers::scan_from.
  // A debugger's playback outlasts the pass that this shows.
  explicit Display(Observers& observers, Playback* playback = nullptr);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  void add(PictureSink& sink) { sinks_.push_back(&sink); }
  void remove(PictureSink& sink) { std::erase(sinks_, &sink); }
  void remove_sinks() { sinks_.clear(); }

  Playback& playback() { return playback_; }

  // Without this there is no X-ray.
  void add_xray(std::unique_ptr<XrayView> view) { xray_ = std::move(view); }
  XrayView* xray() { return xray_.get(); }
  bool shows_xray() const { return shows_xray_; }
  void show_xray(bool on);
  // While the X-ray is open, its pictures last so many times as long as what they show.
  void set_slow_motion(int times);
  // Gives the recorders the present picture for that long, while virtual time stands still.
  void record_pause(Time length);

  // Counts the frames that may differ from the one before.
  std::int64_t changes() const { return changes_; }
  // The last whole frame, or the X-ray of this instant.
  const Image& picture();
  // Until the next frame, `picture` gives the visible page as memory holds it now.
  void show_memory();
  // Where the last whole frame differs from the one at the call before.
  Rows take_changed_rows();

  void show(const Frame& frame) override;

 private:
  void take_frame(const Frame& frame);
  void record_slowly();
  void record(Time period, bool changed);

  Observers& observers_;
  std::vector<PictureSink*> sinks_;
  Playback own_playback_;
  Playback& playback_;
  std::unique_ptr<XrayView> xray_;
  bool shows_xray_ = false;
  bool view_switched_ = false;
  Frame frame_;
  Image image_;  // of frame_, but for the stale rows
  std::vector<bool> is_row_stale_;
  Rows changed_rows_;
  std::int64_t changes_ = 0;
};

}  // namespace retrace::runner
