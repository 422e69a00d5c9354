// The screenshots and clips that the window's keys make. Each gets a new file, such as GAME-001.png.
#pragma once

#include <filesystem>
#include <functional>
#include <retrace/host/recorder.hpp>
#include <retrace/runner/display.hpp>
#include <string>

namespace retrace {

class Captures : PictureSink {
 public:
  // `tell` gets a line of UTF-8 for the user: where a file went, or why it did not.
  Captures(Observers& observers, runner::Display& display, const std::string& program,
           std::function<void(std::string)> tell);
  Captures(const Captures&) = delete;
  Captures& operator=(const Captures&) = delete;
  ~Captures() override { stop_clip(); }

  void take_screenshot();
  void start_clip();
  // If one is being recorded.
  void stop_clip();
  bool recording() const { return !clip_.empty(); }
  void sounded(const Tone& tone) { recorder_.sounded(tone); }

 private:
  void take(const Picture& picture) override;
  std::filesystem::path claim_name(std::string_view extension) const;
  bool attempt(std::filesystem::path& file, const std::function<void()>& work);

  runner::Display& display_;
  std::string stem_;
  std::function<void(std::string)> tell_;
  Recorder recorder_;
  std::filesystem::path clip_;
};

}  // namespace retrace
