// As much of Matroska (RFC 9559) as it takes to hand pictures and sound to ffmpeg through one pipe. Unlike
// raw video it gives each picture its own size and time, and both change with the screen mode.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace retrace::matroska {

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 90'000>>;  // the usual clock of video

// Opens a stream of PNG pictures and of the Synthesizer's samples.
std::string header(int width, int height, Ticks usual_period);

// A picture, and the sound that begins with it.
std::string cluster(Ticks start, std::string_view png, std::span<const std::int16_t> samples);

}  // namespace retrace::matroska
