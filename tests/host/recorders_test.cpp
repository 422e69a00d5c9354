#include <gif_lib.h>
#include <png.h>

#include <retrace/host/gif.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/png.hpp>
#include <retrace/runner/key_script.hpp>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace retrace;

namespace {

struct GifFrame {
  Image image;
  int delay;
};

// As a viewer would show it.
std::vector<GifFrame> decode_gif(const std::filesystem::path& path) {
  GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
  REQUIRE(gif != nullptr);
  REQUIRE(DGifSlurp(gif) == GIF_OK);
  std::vector<GifFrame> frames;
  Image image(gif->SWidth, gif->SHeight);
  for (int number = 0; number < gif->ImageCount; ++number) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, number, &control);
    const GifImageDesc& box = gif->SavedImages[number].ImageDesc;
    for (int i = 0; i < box.Width * box.Height; ++i) {
      const int index = gif->SavedImages[number].RasterBits[i];
      if (index == control.TransparentColor) continue;
      const GifColorType colour = box.ColorMap->Colors[index];
      image.at(box.Left + i % box.Width, box.Top + i / box.Width) =
          colour.Red << 16 | colour.Green << 8 | colour.Blue;
    }
    frames.push_back({image, control.DelayTime});
  }
  DGifCloseFile(gif, nullptr);
  return frames;
}

std::vector<GifFrame> record(const std::vector<Image>& images, double seconds_each, bool square_pixels) {
  const test::ScratchFolder folder;
  std::string bytes;
  GifRecorder recorder([&bytes](std::string_view more) { bytes += more; });
  for (const Image& image : images) recorder.take({image, from_seconds(seconds_each), true, square_pixels});
  recorder.finish();
  folder.write("a.gif", bytes);
  return decode_gif(folder / "a.gif");
}

template <class Action>
std::string complaint_of(Action action) {
  try {
    action();
  } catch (const HostError& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("a GIF lasts as long as the run, with no delay that viewers would stretch") {
  std::vector<Image> images(120, Image(8, 8));
  for (int i = 0; i < 120; ++i) images[i].at(i % 8, i / 8 % 8) = 0x010203 * i;
  int total = 0;
  for (const GifFrame& frame : record(images, 1 / 60.0, true)) {
    CHECK(frame.delay >= 2);
    CHECK(std::ranges::count(images, frame.image) > 0);
    total += frame.delay;
  }
  CHECK(total == Approx(200).margin(1));
}

TEST_CASE("a GIF shows every mode at 4:3, and all of 256 colours") {
  Image colourful(320, 200);
  for (int x = 0; x < 256; ++x) colourful.at(x, 0) = x + 1;
  const auto frames = record({Image(640, 350, 0xAAAAAA), colourful}, 1, false);
  CHECK((frames.front().image == Image(640, 480, 0xAAAAAA)));
  CHECK((frames.back().image == colourful.scaled(640, 480)));
}

TEST_CASE("a GIF ends on the last picture, whenever that comes and however many colours it has") {
  std::vector<Image> images;
  for (int count = 1; count <= 12; ++count) {
    Image& last = images.emplace_back(20, 20);
    for (int i = 0; i < 400; ++i) last.pixels[i] = count * 1000 + i;
    CAPTURE(count);
    CHECK((record(images, 1 / 60.0, true).back().image == last));
  }
}

TEST_CASE("a PNG holds the picture's own size and colours") {
  Image image(3, 2, 0x0000AA);
  image.at(2, 1) = 0xAA5500;
  const std::string bytes = encode_png(image);
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  REQUIRE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0);
  REQUIRE(png.width == 3);
  REQUIRE(png.height == 2);
  std::string channels(18, '\0');
  REQUIRE(png_image_finish_read(&png, nullptr, channels.data(), 0, nullptr) != 0);
  CHECK(channels.substr(12) == std::string("\0\0\xAA\xAA\x55\0", 6));
}

TEST_CASE("an output file replaces the old one only when it is committed") {
  const test::ScratchFolder folder;
  folder.write("out", "old");
  OutputFile(folder / "out").write("abandoned");
  CHECK(folder.read("out") == "old");

  OutputFile file(folder / "out");
  file.write("new");
  file.commit();
  CHECK(folder.read("out") == "new");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("an unwritable path is named with its cause") {
  const test::ScratchFolder folder;
  const std::filesystem::path path = folder / "none/out";
  CHECK(complaint_of([&] { OutputFile{path}.commit(); }) ==
        "cannot write " + path.string() + ": No such file or directory");
  CHECK(complaint_of([&] { OutputFile{folder.path()}.commit(); }).ends_with("Is a directory"));
}

TEST_CASE("a bad key script is refused with its place") {
  const auto complaint = [](std::string_view script) { return complaint_of([=] { parse_keys(script); }); };
  CHECK(complaint("äb{entre}").starts_with("--keys, character 3: no key is called 'entre'"));
  CHECK(complaint("a{up").starts_with("--keys, character 2: this { has no }"));
  CHECK(complaint("€").ends_with("no such character as U+20AC (€)"));
  for (const char* wait : {"{wait}", "{wait -1}", "{wait nan}", "{wait 1e99}", "{wait 1,5}", "{hold a}"}) {
    CHECK_FALSE(complaint(wait).empty());
  }
}
