// Records clips, one after another: a GIF, or with sound an MP4 or a WebM, which the user's ffmpeg encodes.
// Attach it to the Machine and add it to the Display once; it may then start and stop at any time.
#pragma once

#include <filesystem>
#include <memory>
#include <retrace/emu/observers.hpp>
#include <retrace/runner/picture_sink.hpp>

namespace retrace {

class Clip;

class Recorder : public Host, public PictureSink {
 public:
  explicit Recorder(Observers& observers);
  // A clip that was not stopped never appears.
  ~Recorder() override;

  // "mp4" or "webm" if the ffmpeg at hand can make a trial clip of that kind, and else "gif".
  std::string_view best_extension() const;

  // The name's extension chooses the format; any but .mp4 and .webm gives a GIF. Throws a HostError if the
  // file cannot be written or ffmpeg is missing.
  void start(const std::filesystem::path& file);
  // Completes the file, or throws a HostError and leaves what was there before.
  void stop();
  bool recording() const { return clip_ != nullptr; }

  // The sound since the previous picture is stretched to this picture's period. So slow motion only needs
  // longer periods, or more pictures.
  void take(const Picture& picture) override;
  void sounded(const Tone& tone) override;

 private:
  Observers& observers_;
  Tone tone_;
  std::unique_ptr<Clip> clip_;
};

}  // namespace retrace
