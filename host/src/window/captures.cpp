#include "window/captures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/png.hpp>
#include <utility>

namespace retrace {
namespace {

std::string stem_for(std::string program) {
  std::ranges::replace(program, '/', '-');
  return std::filesystem::path(program).stem().string();
}

}  // namespace

Captures::Captures(Observers& observers, runner::Display& display, const std::string& program,
                   std::function<void(std::string)> tell)
    : display_(display), stem_(stem_for(program)), tell_(std::move(tell)), recorder_(observers) {}

void Captures::take_screenshot() {
  const Image& picture = display_.picture();
  if (picture.pixels.empty()) return;
  std::filesystem::path name;
  attempt(name, [&] {
    OutputFile file(name = claim_name("png"));
    file.write(encode_png(display_.shows_xray() ? picture : picture.scaled(1280, 960)));
    file.commit();
    tell_("saved " + name.string());
  });
}

void Captures::start_clip() {
  const std::string_view extension = recorder_.best_extension();
  if (!attempt(clip_, [&] { recorder_.start(clip_ = claim_name(extension)); })) return;
  display_.remove(*this);
  display_.add(*this);
  tell_(fmt::format("recording {}{}; Ctrl+Shift+F12 stops", clip_.filename().string(),
                    extension != "gif" ? "" : " (sound needs ffmpeg 5.1 or newer)"));
}

void Captures::stop_clip() {
  display_.remove(*this);
  // So that a clip has a picture even if no time has passed.
  if (recording() && !display_.picture().pixels.empty())
    take({display_.picture(), from_seconds(0.02), true, display_.shows_xray()});
  if (recording() && attempt(clip_, [this] { recorder_.stop(); }))
    tell_("saved " + std::exchange(clip_, {}).string());
}

void Captures::take(const Picture& picture) {
  if (recording()) attempt(clip_, [&] { recorder_.take(picture); });
}

// Creates an empty file, so that another window which records at the same time cannot take the name.
std::filesystem::path Captures::claim_name(std::string_view extension) const {
  for (int number = 1;; ++number) {
    std::filesystem::path name = fmt::format("{}-{:03}.{}", stem_, number, extension);
    const std::error_code error = dos::create_new(name);
    if (!error) return std::filesystem::absolute(name);
    if (error != std::errc::file_exists)
      throw HostError(fmt::format("cannot write {}: {}", name.string(), error.message()));
  }
}

// After a failure the name is freed, and the program goes on.
bool Captures::attempt(std::filesystem::path& file, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const HostError& error) {
    std::error_code ignored;
    std::filesystem::remove(std::exchange(file, {}), ignored);
    tell_(error.what());
    return false;
  }
}

}  // namespace retrace
