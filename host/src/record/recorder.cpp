#include <retrace/emu/machine.hpp>
#include <retrace/host/gif.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/recorder.hpp>
#include <utility>

#include "record/video.hpp"

namespace retrace {
namespace {

class GifClip final : public Clip {
 public:
  explicit GifClip(const std::filesystem::path& file)
      : file_(file), gif_([this](std::string_view bytes) { file_.write(bytes); }) {}

  void take(const Picture& picture) override { gif_.take(picture); }

  void finish() override {
    gif_.finish();
    file_.commit();
  }

 private:
  OutputFile file_;
  GifRecorder gif_;
};

}  // namespace

Recorder::Recorder(Observers& observers) : observers_(observers) {}

Recorder::~Recorder() = default;

bool Recorder::can_record_video() { return find_ffmpeg().has_value(); }

void Recorder::start(const std::filesystem::path& file) {
  clip_ = names_video(file) ? start_video(file, observers_) : std::make_unique<GifClip>(file);
  tone_.time = observers_.machine().now();
  clip_->hear(tone_);
}

void Recorder::stop() {
  if (clip_) std::exchange(clip_, nullptr)->finish();
}

void Recorder::take(const Picture& picture) {
  if (clip_) clip_->take(picture);
}

void Recorder::sounded(const Tone& tone) {
  tone_ = tone;
  if (clip_) clip_->hear(tone);
}

}  // namespace retrace
