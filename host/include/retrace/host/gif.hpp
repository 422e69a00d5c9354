// The animation as a looping GIF at its true speed, streamed, so that memory stays flat.
// A GIF has one size and square pixels, so every mode fills 640x480 as it filled the tube. Its delays
// are hundredths, and viewers slow down a delay of 1: at most 50 frames a second are kept.
#pragma once

#include <functional>
#include <memory>
#include <retrace/runner/picture_sink.hpp>
#include <string_view>

namespace retrace {

class GifRecorder : public PictureSink {
 public:
  // `write` gets the file's bytes in order.
  explicit GifRecorder(std::function<void(std::string_view)> write);
  ~GifRecorder() override;

  void take(const Picture& picture) override;
  void finish();

 private:
  class Encoder;

  void flush(std::int64_t until_hundredths);

  std::function<void(std::string_view)> write_;
  std::unique_ptr<Encoder> encoder_;
  Image waiting_;   // its delay is not known until the picture changes
  Image too_soon_;  // the latest picture, while `behind_`
  bool behind_ = false;
  Time elapsed_{};
  std::int64_t hundredths_written_ = 0;
};

}  // namespace retrace
