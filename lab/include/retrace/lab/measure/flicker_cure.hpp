// `--cure flicker`: the beam reads the last finished picture in place of the page that is being drawn on.
#pragma once

#include <retrace/lab/measure/picture_watch.hpp>
#include <retrace/runner/run.hpp>

namespace retrace {

class FlickerCure : public PictureWatch {
 public:
  // The constructor attaches it to the observers.
  explicit FlickerCure(Observers& observers);
  FlickerCure(const FlickerCure&) = delete;
  FlickerCure& operator=(const FlickerCure&) = delete;
  ~FlickerCure() override;

  void noticed(const Event& event) override;

 private:
  void picture_finished(const Finish& finish) override;
  void started_anew() override {}
  void choose_picture(Time now);

  Observers& observers_;
  std::unique_ptr<VideoMemory> shown_ = std::make_unique<VideoMemory>();
  bool by_erasing_ = false;
  std::optional<Time> unfinished_since_;
};

// Null unless the run's options ask for the cure.
std::unique_ptr<FlickerCure> cure_flicker(runner::Run& run);

}  // namespace retrace
