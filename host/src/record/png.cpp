#include <fmt/format.h>
#include <png.h>

#include <fstream>
#include <retrace/host/output_file.hpp>
#include <retrace/host/png.hpp>
#include <utility>

namespace retrace {
namespace {

// A PNG chunk: its length, its text and its CRC. It follows the header of every picture, so that frames of an
// earlier run can be told from other pictures.
constexpr std::string_view retrace_mark{"\0\0\0\x10tEXtSoftware\0Retrace\xAE\x04\xFD\xD5", 28};
constexpr std::size_t end_of_png_header = 33;

bool has_retrace_mark(const std::filesystem::path& file) {
  std::string start(end_of_png_header + retrace_mark.size(), '\0');
  if (is_regular_file(file)) std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start.ends_with(retrace_mark);
}

}  // namespace

std::string encode_png(const Image& image) {
  std::vector<png_byte> channels;
  channels.reserve(image.pixels.size() * 3);
  for (const Rgb pixel : image.pixels) {
    for (const int shift : {16, 8, 0}) channels.push_back(static_cast<png_byte>(pixel >> shift));
  }
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = image.width;
  header.height = image.height;
  header.format = PNG_FORMAT_RGB;
  header.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, channels.data(), 0, nullptr) == 0) {
    throw HostError(fmt::format("cannot encode a PNG: {}", header.message));
  }
  bytes.resize(size);
  return bytes.insert(end_of_png_header, retrace_mark);
}

Image decode_png(std::string_view bytes) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  std::vector<png_byte> channels;
  if (png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) != 0) {
    header.format = PNG_FORMAT_RGB;
    channels.resize(std::size_t{3} * header.width * header.height);
  }
  if (channels.empty() || png_image_finish_read(&header, nullptr, channels.data(), 0, nullptr) == 0)
    throw HostError(fmt::format("cannot decode a PNG: {}", header.message));
  Image image(static_cast<int>(header.width), static_cast<int>(header.height), 0);
  for (std::size_t i = 0; i < channels.size(); ++i)
    image.pixels[i / 3] = image.pixels[i / 3] << 8 | channels[i];
  return image;
}

FrameFolder::FrameFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error) throw HostError(fmt::format("cannot make the folder {}: {}", folder_.string(), error.message()));
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder_, error)) {
    if (!names_frame(file)) continue;
    if (!has_retrace_mark(file)) {
      throw HostError(
          fmt::format("--frames {}: {} is not a frame that Retrace made; move it, or name another folder",
                      folder_.string(), file.filename().string()));
    }
    old_frames_.push_back(file);
  }
}

bool FrameFolder::names_frame(const std::filesystem::path& file) {
  const std::string number = file.stem().string();
  return file.extension() == ".png" && number.size() >= 6 &&
         number.find_first_not_of("0123456789") == std::string::npos;
}

void FrameFolder::take(const Picture& picture) {
  std::error_code ignored;
  for (const auto& file : std::exchange(old_frames_, {})) std::filesystem::remove(file, ignored);
  if (picture.changed || encoded_.empty()) encoded_ = encode_png(picture.image);
  OutputFile file(folder_ / fmt::format("{:06}.png", count_++));
  file.write(encoded_);
  file.commit();
}

}  // namespace retrace
