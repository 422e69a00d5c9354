// `--cure flicker`: the beam reads the last finished picture in place of the page that is being drawn on.
#pragma once

#include "measure/picture_watch.hpp"

namespace retrace {

class FlickerCure : public PictureWatch {
 public:
  explicit FlickerCure(Machine& machine);
  FlickerCure(const FlickerCure&) = delete;
  FlickerCure& operator=(const FlickerCure&) = delete;
  ~FlickerCure() override;

  void noticed(const Event& event) override;

 private:
  void picture_finished(const Finish& finish) override;
  void started_anew() override {}
  void choose_picture(Time now);

  std::unique_ptr<VideoMemory> shown_ = std::make_unique<VideoMemory>();
  bool by_erasing_ = false;
  std::optional<Time> unfinished_since_;
};

}  // namespace retrace
