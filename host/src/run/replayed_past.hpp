// The past of a compiled program. Its C++ variables cannot be reset, so it does not run again in this
// process. Another one replays it, and takes an X-ray.
#pragma once

#include <retrace/runner/past.hpp>
#include <retrace/runner/playback.hpp>
#include <retrace/runner/run.hpp>

namespace retrace::host {

class ReplayedPast final : public runner::Past {
 public:
  // The run must record its input.
  ReplayedPast(runner::Run& run, runner::Playback& playback) : run_(run), playback_(playback) {}

  Time now() const override { return is_looking_back() ? wanted_ : end(); }
  Time end() const override { return run_.observers().machine().now(); }
  void go_to(Time time) override;
  const Image* picture() override;

 private:
  bool is_looking_back() const { return playback_.paused() && asked_at_ == end() && wanted_ < end(); }
  // Throws a std::runtime_error.
  Image replay(const std::filesystem::path& folder) const;

  runner::Run& run_;
  runner::Playback& playback_;
  Time wanted_{}, asked_at_ = never;
  std::optional<Image> picture_;
};

}  // namespace retrace::host
