// Turns frames into pictures, plain or X-rayed, and hands them to the recorders.
#pragma once

#include <memory>
#include <retrace/emu/host.hpp>
#include <retrace/host/picture_sink.hpp>
#include <string>
#include <vector>

namespace retrace {

class Inspector;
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
  void remove(PictureSink& sink) { std::erase(sinks_, &sink); }
  void remove_sinks() { sinks_.clear(); }

  Machine& machine() { return machine_; }
  bool xray() const;
  void set_xray(bool on);
  Xray& xray_view() { return *xray_; }
  // Has the X-ray show the program too. The inspector must outlive this.
  void show_program(Inspector& inspector);
  // While the X-ray is open, its pictures last so many times as long as what they show.
  void set_slow_motion(int times);
  // Gives the recorders the present picture for that long, while virtual time stands still.
  void record_pause(Time length);
  // What the window adds to the X-ray: a hint beside its speed, and the list of keys.
  void set_xray_notes(std::string status, bool list_keys);

  // Counts the frames that may differ from the one before.
  std::int64_t changes() const { return changes_; }
  // The last whole frame, or the X-ray of this instant.
  const Image& picture();
  // Where the last whole frame differs from the one at the call before.
  Rows take_changed_rows();

  void show(const Frame& frame) override;
  void noticed(const Event& event) override;
  void drew(Addresses part) override;
  void rested(Rest rest) override;
  void between_statements(Machine& machine) override;
  void stopping() override;

 private:
  void update_image(const Frame& frame);
  void record_slowly();
  void record(Time period, bool changed);

  Machine& machine_;
  std::vector<PictureSink*> sinks_;
  std::unique_ptr<Xray> xray_;
  bool view_switched_ = false;
  Frame frame_;  // what image_ shows
  Image image_;
  Rows changed_rows_;
  std::int64_t changes_ = 0;
};

}  // namespace retrace
