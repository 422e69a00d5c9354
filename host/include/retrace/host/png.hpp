// Pictures as PNG files, at their own size.
#pragma once

#include <filesystem>
#include <retrace/runner/picture_sink.hpp>
#include <string>
#include <vector>

namespace retrace {

std::string encode_png(const Image& image);
Image decode_png(std::string_view bytes);

// Writes 000000.png, 000001.png and on. They replace all frames of an earlier run, but no other picture.
class FrameFolder : public PictureSink {
 public:
  explicit FrameFolder(std::filesystem::path folder);
  static bool names_frame(const std::filesystem::path& file);
  void take(const Picture& picture) override;

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> old_frames_;
  std::int64_t count_ = 0;
  std::string encoded_;
};

}  // namespace retrace
