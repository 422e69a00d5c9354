// The teaching view: the monitor beside the program, the card and the clocks. It only looks, and while it is
// closed it keeps nothing but the timeline.
#pragma once

#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/language/inspector.hpp>
#include <string>

#include <retrace/runner/debug/debugger.hpp>
#include <retrace/runner/xray_view.hpp>
#include "xray/card_panel.hpp"
#include "xray/layout.hpp"
#include "xray/pixel_panel.hpp"
#include "xray/source_panel.hpp"
#include "xray/timeline.hpp"
#include "xray/trouble_seeker.hpp"

namespace retrace {

class Xray final : public Host, public runner::XrayView {
 public:
  // The constructor attaches it to the observers.
  Xray(Observers& observers, const qb::BareRuntime& runtime, Inspector& inspector, runner::Playback& playback,
       runner::Debugger* debugger = nullptr);

  Rect area() const override { return layout::whole; }
  Rect monitor_area() const override { return layout::monitor; }
  const Image& draw() override;
  void set_past(runner::Past& past) override { past_ = &past; }
  runner::Past* past() const override { return past_; }
  void set_open(bool open) override;
  void expect_user() override;
  void set_notes(std::string hint, bool list_keys) override;
  void seek_trouble() override;
  void click(int x, int y) override;
  void right_click(int x, int y) override;
  void drag(int x, int y) override;
  void back_to_chosen_pixel() override;
  void scroll(int lines) override { source_panel_.scroll(lines); }
  std::pair<std::string, int> running_line() override;

  // The damaged frame at which the run is paused, or null.
  const Frame* damaged_frame() const;
  std::optional<PixelFacts> chosen_pixel();

  void show(const Frame& frame) override;
  void noticed(const Event& event) override;
  void drew(Addresses part) override;
  void rested(Rest rest) override;
  void between_statements() override;
  void stopping() override;

 private:
  void start_or_stop_following();
  Addresses log_drawing(Addresses part);
  template <class Tell>
  void tell_seeker(Tell tell);
  int start_of_chosen_picture();
  Place line_at(int x, int y) const;
  int drawn_page() const;
  int large_page() const;
  void draw_present();
  void draw_past(const Image& picture);
  void draw_clocks();

  Observers& observers_;
  const Machine& machine_;
  const qb::BareRuntime& runtime_;
  Inspector& inspector_;
  runner::Playback& playback_;
  runner::Debugger* debugger_;
  runner::Past* past_ = debugger_;
  double time_at_boot_;  // in seconds since midnight
  bool open_ = false;
  bool has_user_ = false;

  std::optional<DrawingLog> log_;
  std::uint16_t last_frame_start_ = 0;
  std::optional<TroubleSeeker> seeker_;

  Canvas canvas_{0, 0};  // sized on first use, since most runs never open the view
  CardPanel card_panel_;
  SourcePanel source_panel_;
  PixelPanel pixel_panel_;
  Timeline timeline_;
  std::optional<int> chosen_page_;
  std::string hint_;
  bool list_keys_ = false;
};

}  // namespace retrace
