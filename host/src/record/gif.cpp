#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <retrace/host/gif.hpp>
#include <retrace/host/output_file.hpp>
#include <unordered_map>
#include <utility>

namespace retrace {
namespace {

constexpr int tube_width = 640;
constexpr int tube_height = 480;
constexpr int shortest_delay = 2;
constexpr int longest_delay = 0xFFFF;

struct Box {
  int left, top, right, bottom;  // right and bottom lie outside
};

// What differs from the picture before; index 0 is transparent.
struct Patch {
  Box box;
  std::vector<GifColorType> colours{GifColorType{}};
  std::vector<GifByteType> indices{};
};

Box changed_box(const Image& before, const Image& after) {
  Box box{after.width, after.height, 0, 0};
  for (int y = 0; y < after.height; ++y) {
    for (int x = 0; x < after.width; ++x) {
      if (before.at(x, y) == after.at(x, y)) continue;
      box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
    }
  }
  return box.right > 0 ? box : Box{0, 0, 1, 1};
}

// Takes as many of the changed pixels as 255 colours allow, and copies them into `shown`.
// Returns whether that was all of them.
bool fill_patch(Patch& patch, Image& shown, const Image& image) {
  std::unordered_map<Rgb, GifByteType> index_of;
  bool complete = true;
  const auto index_for = [&](Rgb colour) -> GifByteType {
    if (const auto found = index_of.find(colour); found != index_of.end()) return found->second;
    if (patch.colours.size() == 256) return 0;
    const auto part = [colour](int shift) { return static_cast<GifByteType>(colour >> shift); };
    patch.colours.push_back({part(16), part(8), part(0)});
    return index_of[colour] = static_cast<GifByteType>(patch.colours.size() - 1);
  };
  for (int y = patch.box.top; y < patch.box.bottom; ++y) {
    for (int x = patch.box.left; x < patch.box.right; ++x) {
      const GifByteType index = shown.at(x, y) == image.at(x, y) ? 0 : index_for(image.at(x, y));
      if (index != 0) shown.at(x, y) = image.at(x, y);
      complete = complete && shown.at(x, y) == image.at(x, y);
      patch.indices.push_back(index);
    }
  }
  patch.colours.resize(std::max<std::size_t>(std::bit_ceil(patch.colours.size()), 4));
  return complete;
}

std::int64_t hundredths(Time time) { return std::llround(to_seconds(time) * 100); }

}  // namespace

class GifRecorder::Encoder {
 public:
  Encoder(int width, int height) : shown_(width, height, no_colour) {
    int error = 0;
    gif_ = EGifOpen(this, collect, &error);
    check(gif_ != nullptr ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif_, true);
    check(EGifPutScreenDesc(gif_, width, height, 8, 0, nullptr));
    check(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(gif_, 3, "\1\0\0"));  // loop for ever
    check(EGifPutExtensionTrailer(gif_));
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() { close(); }

  const Image& shown() const { return shown_; }
  std::string take_bytes() { return std::exchange(bytes_, {}); }

  // Returns the delay that it used: a short one if the picture has colours left for another frame.
  int add(const Image& image, int delay) {
    Patch patch{.box = changed_box(shown_, image)};
    const bool complete = fill_patch(patch, shown_, image);
    if (!complete && delay >= 2 * shortest_delay) delay = shortest_delay;

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, 0};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));

    const int count = static_cast<int>(patch.colours.size());
    const ColorMapObject map{count, GifBitSize(count), false, patch.colours.data()};
    const Box& box = patch.box;
    check(EGifPutImageDesc(gif_, box.left, box.top, box.right - box.left, box.bottom - box.top, false, &map));
    check(EGifPutLine(gif_, patch.indices.data(), static_cast<int>(patch.indices.size())));
    return delay;
  }

  void close() {
    if (gif_ != nullptr) EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
  }

 private:
  static constexpr Rgb no_colour = 0xFF000000;

  // Into memory, since an exception must not pass through giflib's C.
  static int collect(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<Encoder*>(gif->UserData)->bytes_.append(bytes, bytes + count);
    return count;
  }

  void check(int result) const {
    if (result == GIF_OK) return;
    throw HostError(fmt::format("cannot encode the GIF: giflib error {}", gif_ != nullptr ? gif_->Error : 0));
  }

  GifFileType* gif_ = nullptr;
  Image shown_;
  std::string bytes_;
};

GifRecorder::GifRecorder(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

GifRecorder::~GifRecorder() = default;

void GifRecorder::take(const Picture& picture) {
  const std::int64_t now = hundredths(elapsed_);
  elapsed_ += picture.period;
  behind_ = behind_ || picture.changed;
  if (!encoder_) {
    const Image& image = picture.image;
    encoder_ = picture.square_pixels ? std::make_unique<Encoder>(image.width, image.height)
                                     : std::make_unique<Encoder>(tube_width, tube_height);
  } else if (behind_ && now - hundredths_written_ >= shortest_delay) {
    flush(now);
  } else {
    if (picture.changed) too_soon_ = picture.image;
    return;
  }
  waiting_ = picture.image.scaled(encoder_->shown().width, encoder_->shown().height);
  behind_ = false;
}

void GifRecorder::finish() {
  if (!encoder_) return;
  if (behind_) waiting_ = too_soon_.scaled(encoder_->shown().width, encoder_->shown().height);
  // A picture of many colours takes several frames, and the last one must be whole.
  do {
    flush(std::max(hundredths(elapsed_), hundredths_written_ + shortest_delay));
  } while (encoder_->shown() != waiting_);
  encoder_->close();
  write_(encoder_->take_bytes());
}

void GifRecorder::flush(std::int64_t until_hundredths) {
  while (hundredths_written_ < until_hundredths) {
    const std::int64_t left = until_hundredths - hundredths_written_;
    hundredths_written_ +=
        encoder_->add(waiting_, static_cast<int>(std::min<std::int64_t>(left, longest_delay)));
  }
  write_(encoder_->take_bytes());
}

}  // namespace retrace
