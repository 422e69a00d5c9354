#include "record/video.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <retrace/dos/host_entry.hpp>
#include <retrace/emu/machine.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/png.hpp>
#include <retrace/runner/synthesizer.hpp>
#include <sstream>
#include <utility>

#include <retrace/host/child.hpp>
#include <retrace/host/output_name.hpp>
#include "record/matroska.hpp"

namespace retrace {
namespace {

// Video keeps one colour for two pixels by two, so even the finest mode is doubled.
constexpr int video_width = 1280;
constexpr int video_height = 960;

// A video states one frame rate, although each frame has its own time. The rate is chosen after this long,
// when the program has set its mode.
constexpr std::chrono::milliseconds rate_chosen_after{250};

// Each picture becomes one frame, at its own time. Converting colours before enlarging, like the encoders'
// settings, is for the speed that a window needs. Without -xerror, a file cut short counts as a success.
constexpr std::string_view ffmpeg_options =
    "-nostdin -loglevel error -xerror -y -f matroska -i pipe:0 -fps_mode passthrough -enc_time_base:v "
    "1/90000 "
    "-vf scale=out_color_matrix=bt709,format=yuv444p,scale={}:{}:flags=neighbor,setsar=1 -pix_fmt yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv {}";
constexpr std::string_view mp4_options =
    "-f mp4 -movflags +faststart -c:v libx264 -preset veryfast -bf 0 -crf 16 -c:a aac -b:a 128k";
constexpr std::string_view webm_options =
    "-f webm -c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 16 -b:v 0 -c:a libopus -b:a 96k";

// The speaker, cut into a piece for each picture.
class Soundtrack {
 public:
  explicit Soundtrack(Time start) : cut_at_(start), synthesizer_(start) {}

  void hear(const Tone& tone) { tones_.push_back(tone); }

  // What was heard since the last cut, made to last `length`. While the clock stands still, that is silence.
  std::vector<std::int16_t> cut(Time now, std::chrono::duration<double> length) {
    if (now <= cut_at_)
      return std::vector<std::int16_t>(std::llround(length.count() * Synthesizer::sample_rate));
    synthesizer_.stretch(cut_at_, length.count() / to_seconds(now - cut_at_));
    for (const Tone& tone : std::exchange(tones_, {})) synthesizer_.change(tone);
    return synthesizer_.take_until(cut_at_ = now);
  }

 private:
  Time cut_at_;
  Synthesizer synthesizer_;
  std::vector<Tone> tones_;
};

// With black bars, for a picture that has another shape than its clip.
Image letterboxed(const Picture& picture, int width, int height) {
  const double aspect = picture.square_pixels ? 1.0 * picture.image.width / picture.image.height : 4.0 / 3;
  const Image inner = picture.image.scaled(std::min(width, static_cast<int>(height * aspect)),
                                           std::min(height, static_cast<int>(width / aspect)));
  Image whole(width, height);
  for (int y = 0; y < inner.height; ++y) {
    std::copy_n(&inner.pixels[y * inner.width], inner.width,
                &whole.at((width - inner.width) / 2, (height - inner.height) / 2 + y));
  }
  return whole;
}

class VideoClip final : public Clip {
 public:
  VideoClip(std::filesystem::path ffmpeg, const std::filesystem::path& name, Observers& observers)
      : program_(std::move(ffmpeg)),
        name_(name),
        observers_(observers),
        file_(name),
        sound_(observers.machine().now()) {}

  void hear(const Tone& tone) override {
    if (!broken_) sound_.hear(tone);
  }

  void take(const Picture& picture) override {
    if (broken_) return;
    if (png_.empty()) take_shape_of(picture);
    if (picture.changed || png_.empty()) {
      png_ = picture.square_pixels == square_pixels_ ? encode_png(picture.image)
                                                     : encode_png(letterboxed(picture, width_, height_));
    }
    // In whole ticks, so that the frames of one mode are all equally long.
    period_ = std::chrono::round<matroska::Ticks>(picture.period);
    unsent_ += matroska::cluster(elapsed_, png_, sound_.cut(observers_.machine().now(), period_));
    elapsed_ += period_;
    if (elapsed_ >= rate_chosen_after) send();
    if (broken_) observers_.warn_once("ffmpeg has stopped; going on without " + name_.string());
  }

  void finish() override {
    if (png_.empty()) fail("it ended before its first frame");
    if (!broken_) send();
    const platform::Outcome outcome = ffmpeg_ ? ffmpeg_->finish() : platform::Outcome{false, start_error_};
    std::error_code ignored;
    if (broken_ || !outcome.succeeded || std::filesystem::file_size(file_.draft(), ignored) == 0) {
      const std::string said = outcome.output.substr(0, outcome.output.find_last_not_of('\n') + 1);
      fail(said.empty() ? "ffmpeg failed" : "ffmpeg failed:\n" + said);
    }
    file_.commit();
  }

 private:
  void take_shape_of(const Picture& picture) {
    square_pixels_ = picture.square_pixels;
    if (!square_pixels_) return;
    width_ = picture.image.width + picture.image.width % 2;
    height_ = picture.image.height + picture.image.height % 2;
  }

  void start_ffmpeg() {
    const std::string_view format = extension_of(name_) == ".mp4" ? mp4_options : webm_options;
    std::istringstream options(fmt::format(ffmpeg_options, width_, height_, format));
    std::vector<std::string> command{program_.string()};
    for (std::string word; options >> word;) command.push_back(word);
    command.push_back("file:" + file_.draft().string());  // so that no name is taken for an option or a URL
    try {
      ffmpeg_.emplace(command);
      unsent_.insert(0, matroska::header(width_, height_, period_));
    } catch (const std::system_error& error) {
      start_error_ = error.what();
    }
  }

  void send() {
    if (!ffmpeg_) start_ffmpeg();
    broken_ = !ffmpeg_ || !ffmpeg_->feed(std::exchange(unsent_, {}));
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw HostError(fmt::format("cannot write {}: {}", name_.string(), cause));
  }

  std::filesystem::path program_;
  std::filesystem::path name_;
  Observers& observers_;
  OutputFile file_;
  std::optional<platform::PipedChild> ffmpeg_;  // it must end before the draft is removed
  Soundtrack sound_;
  int width_ = video_width;
  int height_ = video_height;
  bool square_pixels_ = false;
  bool broken_ = false;
  std::string png_;
  std::string unsent_;
  std::string start_error_;
  matroska::Ticks period_{};
  matroska::Ticks elapsed_{};
};

}  // namespace

bool names_video(const std::filesystem::path& file) {
  return extension_of(file) == ".mp4" || extension_of(file) == ".webm";
}

std::unique_ptr<Clip> start_video(const std::filesystem::path& file, Observers& observers) {
  if (const auto ffmpeg = platform::find_program("ffmpeg"))
    return std::make_unique<VideoClip>(*ffmpeg, file, observers);
  throw HostError(
      fmt::format("cannot write {}: a video needs ffmpeg, which is not on the PATH. "
                  "{}. A .gif needs nothing.",
                  file.string(),
                  dos::host_is_windows ? "Get it with: winget install ffmpeg"
                                       : "On Debian or Ubuntu: sudo apt install ffmpeg"));
}

}  // namespace retrace
