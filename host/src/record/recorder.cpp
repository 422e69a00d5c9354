#include <retrace/emu/machine.hpp>
#include <retrace/host/gif.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/recorder.hpp>
#include <retrace/host/temporary_folder.hpp>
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

std::string_view Recorder::best_extension() const {
  for (const std::string_view extension : {"mp4", "webm"}) {
    try {
      const TemporaryFolder folder;
      const auto trial = start_video((folder.path / "trial").replace_extension(extension), observers_);
      trial->take({Image(64, 64), from_seconds(0.02), true, true});
      trial->finish();
      return extension;
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the next may work
    }
  }
  return "gif";
}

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
