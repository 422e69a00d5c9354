// Tells the X-ray where an interpreted program is, and what the variables on that line hold.
#pragma once

#include <retrace/host/inspector.hpp>
#include <utility>

#include "image.hpp"
#include "line_values.hpp"

namespace retrace::interpreter {

class ImageInspector final : public Inspector {
 public:
  /// While one lives, that routine runs with those locals. They nest.
  class Visit {
   public:
    Visit(const Routine& routine, Locals locals)
        : routine_(routine), locals_(locals), outer_(std::exchange(routine.inspector->innermost_, this)) {}
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() {
      if (routine_.inspector->watched_) routine_.inspector->keep_last_sight();
      routine_.inspector->innermost_ = outer_;
    }

   private:
    friend class ImageInspector;

    const Routine& routine_;
    Locals locals_;
    const Visit* outer_;
  };

  void inspect(Image& image) { image_ = &image; }

  Place place() override { return detail::meter.place; }
  Sight look() override;
  Listing listing(int file) override;
  void set_watched(bool watched) override { watched_ = watched; }

 private:
  void keep_last_sight();

  Image* image_ = nullptr;
  const Visit* innermost_ = nullptr;
  bool watched_ = false;
  LineValues values_;
  Sight last_;
  double unwinding_at_ = -1;
};

}  // namespace retrace::interpreter
