// Films for the reports.
#pragma once

#include <retrace/host/gif.hpp>
#include <string>

namespace retrace::lab {

// Records a GIF at the mode's own size.
class Camera : public PictureSink {
 public:
  explicit Camera(double lead_in) : lead_in_(from_seconds(lead_in)) {}

  void take(const Picture& picture) override {
    lead_in_ -= picture.period;
    if (lead_in_ < Time{}) recorder_.take({picture.image, picture.period, picture.changed, true});
  }

  std::string finish() {
    recorder_.finish();
    return gif_;
  }

 private:
  Time lead_in_;
  std::string gif_;
  GifRecorder recorder_{[this](std::string_view bytes) { gif_ += bytes; }};
};

}  // namespace retrace::lab
