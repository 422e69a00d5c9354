// MP4 and WebM, through the user's ffmpeg.
#pragma once

#include <filesystem>
#include <memory>

#include "record/clip.hpp"

namespace retrace {

bool names_video(const std::filesystem::path& file);

// If ffmpeg fails on the way, the Machine is warned and runs on, and `finish` throws the cause.
std::unique_ptr<Clip> start_video(const std::filesystem::path& file, Observers& observers);

}  // namespace retrace
