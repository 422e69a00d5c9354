// Turns frames into pictures, plain or X-rayed, and hands them to the recorders.
#pragma once

#include <memory>
#include <retrace/emu/host.hpp>
#include <retrace/host/picture_sink.hpp>
#include <string>
#include <vector>

namespace retrace {

class Xray;

// A range of a picture's rows; `bottom` lies outside.
struct Rows {
  int top = 0;
  int bottom = 0;
};

class Display : public Host {
 public:
  Display(Machine& machine, bool xray);
  ~Display() override;

  void add(PictureSink& sink) { sinks_.push_back(&sink); }
  void remove_sinks() { sinks_.clear(); }

  bool xray() const { return xray_on_; }
  void set_xray(bool on);
  // What the window adds to the X-ray: a word on its speed, and the list of keys.
  void set_xray_notes(std::string status, bool list_keys);

  // Counts the frames that may differ from the one before.
  std::int64_t changes() const { return changes_; }
  // The last whole frame, or the X-ray of this instant.
  const Image& picture();
  // Where the last whole frame differs from the one at the call before.
  Rows take_changed_rows();

  void show(const Frame& frame) override;
  void noticed(const Event& event) override;

 private:
  void update_image(const Frame& frame);

  Machine& machine_;
  std::vector<PictureSink*> sinks_;
  std::unique_ptr<Xray> xray_;
  bool xray_on_;
  bool view_switched_ = false;
  Frame frame_;  // what image_ shows
  Image image_;
  Rows changed_rows_;
  std::int64_t changes_ = 0;
};

}  // namespace retrace
