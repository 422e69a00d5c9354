#include "record/matroska.hpp"

#include <bit>
#include <retrace/runner/synthesizer.hpp>

namespace retrace::matroska {
namespace {

enum class Id : std::uint32_t {
  ebml = 0x1A45DFA3,
  doc_type = 0x4282,
  segment = 0x18538067,
  info = 0x1549A966,
  timestamp_scale = 0x2AD7B1,
  tracks = 0x1654AE6B,
  track_entry = 0xAE,
  track_number = 0xD7,
  track_type = 0x83,
  default_duration = 0x23E383,
  codec_id = 0x86,
  codec_private = 0x63A2,
  video = 0xE0,
  pixel_width = 0xB0,
  pixel_height = 0xBA,
  audio = 0xE1,
  sampling_frequency = 0xB5,
  bit_depth = 0x6264,
  cluster = 0x1F43B675,
  timestamp = 0xE7,
  simple_block = 0xA3,
};

constexpr int video_track = 1, audio_track = 2;  // their numbers, and also their types
constexpr int nanoseconds_a_stamp = 1000;
constexpr std::uint64_t unknown_size = (std::uint64_t{1} << 56) - 1;

std::string big_endian(std::uint64_t value, int size) {
  std::string bytes;
  while (size-- > 0) bytes += static_cast<char>(value >> 8 * size);
  return bytes;
}

std::string opening(Id id, std::uint64_t size) {
  const auto code = static_cast<std::uint32_t>(id);
  return big_endian(code, 4 - std::countl_zero(code) / 8) + '\1' + big_endian(size, 7);
}

std::string element(Id id, std::string_view content) { return opening(id, content.size()).append(content); }

std::string element(Id id, std::uint64_t number) { return element(id, big_endian(number, 8)); }

std::string track(int number, std::string_view codec, const std::string& details) {
  return element(Id::track_entry, element(Id::track_number, number) + element(Id::track_type, number) +
                                      element(Id::codec_id, codec) + details);
}

// A key frame that begins with its cluster.
std::string block(int track_number, std::string_view data) {
  return element(Id::simple_block, (big_endian(0x80 | track_number, 1) + big_endian(0x80, 3)).append(data));
}

std::int64_t nanoseconds(Ticks time) { return std::chrono::round<std::chrono::nanoseconds>(time).count(); }

}  // namespace

std::string header(int width, int height, Ticks usual_period) {
  // PNG has no codec ID of its own, and is named in a BITMAPINFOHEADER.
  const std::string png = std::string(40, '\0').replace(0, 1, 1, 40).replace(16, 4, "MPNG");
  const std::string video =
      element(Id::codec_private, png) + element(Id::default_duration, nanoseconds(usual_period)) +
      element(Id::video, element(Id::pixel_width, width) + element(Id::pixel_height, height));
  const auto rate = std::bit_cast<std::uint64_t>(double{Synthesizer::sample_rate});
  const std::string audio =
      element(Id::audio, element(Id::sampling_frequency, rate) + element(Id::bit_depth, 16));
  return element(Id::ebml, element(Id::doc_type, "matroska")) + opening(Id::segment, unknown_size) +
         element(Id::info, element(Id::timestamp_scale, nanoseconds_a_stamp)) +
         element(Id::tracks,
                 track(video_track, "V_MS/VFW/FOURCC", video) + track(audio_track, "A_PCM/INT/BIG", audio));
}

std::string cluster(Ticks start, std::string_view png, std::span<const std::int16_t> samples) {
  std::string sound;
  for (const std::int16_t sample : samples) sound += big_endian(sample, 2);
  return element(Id::cluster, element(Id::timestamp, nanoseconds(start) / nanoseconds_a_stamp) +
                                  block(video_track, png) + block(audio_track, sound));
}

}  // namespace retrace::matroska
