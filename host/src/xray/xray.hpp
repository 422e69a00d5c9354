// The teaching view: the monitor beside the program, the card and the clocks. It only looks, and while it is
// closed it keeps nothing but the timeline.
#pragma once

#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/host/inspector.hpp>
#include <string>

#include "xray/card_panel.hpp"
#include "xray/layout.hpp"
#include "xray/pixel_panel.hpp"
#include "xray/playback.hpp"
#include "xray/source_panel.hpp"
#include "xray/timeline.hpp"
#include "xray/trouble_seeker.hpp"

namespace retrace {

// The Display passes on to it what a Host is told.
class Xray : public Host {
 public:
  static constexpr int width = layout::whole.width;
  static constexpr int height = layout::whole.height;

  explicit Xray(Machine& machine);

  bool is_open() const { return open_; }
  void set_open(bool open);
  void show_program(Inspector& inspector);
  // Somebody may step and click. For that it follows every statement while it is open.
  void expect_user();
  void set_notes(std::string hint, bool list_keys);

  Playback& playback() { return playback_; }
  // Goes on until the program begins to draw on the page that is shown, or a frame is damaged.
  void seek_trouble();
  // The one that it has paused for, or null.
  const Frame* damaged_frame() const;

  // At a point of its picture.
  void click(int x, int y);
  void scroll(int lines) { source_panel_.scroll(lines); }
  std::optional<PixelFacts> chosen_pixel();
  // The file's name and the line that it marks; line 0 if there is none.
  std::pair<std::string, int> running_line();

  const Image& draw();

  void show(const Frame& frame) override;
  void noticed(const Event& event) override;
  void drew(Addresses part) override;
  void rested(Rest rest) override;
  void between_statements(Machine& machine) override;
  void stopping() override;

 private:
  void start_or_stop_following();
  Addresses log_drawing(Addresses part);
  template <class Tell>
  void tell_seeker(Tell tell);
  int drawn_page() const;
  int large_page() const;
  void draw_clocks();

  Machine& machine_;
  Inspector* inspector_ = nullptr;
  double time_at_boot_;  // in seconds since midnight
  bool open_ = false;
  bool has_user_ = false;

  Playback playback_;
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
