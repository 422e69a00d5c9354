// Tells the X-ray where an interpreted program is, and what the variables on that line hold.
#pragma once

#include <retrace/language/inspector.hpp>
#include <utility>

#include "interpreter/image.hpp"
#include "interpreter/line_values.hpp"

namespace retrace::interpreter {

class ImageInspector final : public Inspector {
 public:
  /// Marks a routine and its locals as the innermost running one, for as long as this object lives.
  class Activation {
   public:
    Activation(const Routine& routine, Locals locals)
        : routine_(routine), locals_(locals), outer_(std::exchange(routine.inspector->innermost_, this)) {}
    Activation(const Activation&) = delete;
    Activation& operator=(const Activation&) = delete;
    ~Activation() {
      if (routine_.inspector->watched_) routine_.inspector->keep_last_inspection();
      routine_.inspector->innermost_ = outer_;
    }

   private:
    friend class ImageInspector;

    const Routine& routine_;
    Locals locals_;
    const Activation* outer_;
  };

  void inspect(ProgramImage& image) { image_ = &image; }

  Place place() override { return detail::meter.place; }
  Inspection look() override;
  Listing listing(int file) override;
  void set_watched(bool watched) override { watched_ = watched; }

 private:
  void keep_last_inspection();

  ProgramImage* image_ = nullptr;
  const Activation* innermost_ = nullptr;
  bool watched_ = false;
  LineValues values_;
  Inspection last_;
  double unwinding_at_ = -1;
};

}  // namespace retrace::interpreter
