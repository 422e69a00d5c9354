// Tells the X-ray, error reports and the debugger where an interpreted program is, and what its variables
// hold.
#pragma once

#include <retrace/language/inspector.hpp>
#include <utility>

#include "interpreter/image_call_stack.hpp"
#include "interpreter/line_values.hpp"

namespace retrace::interpreter {

class ImageInspector final : public Inspector {
 public:
  /// Makes an Activation the innermost one, for as long as this object lives.
  class Visit {
   public:
    Visit(const Routine& routine, Locals locals, int entry)
        : inspector_(*routine.inspector), activation_{routine,
                                                      locals,
                                                      entry,
                                                      detail::meter.place,
                                                      inspector_.innermost_,
                                                      inspector_.stack_.depth() + 1} {
      inspector_.innermost_ = &activation_;
    }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() {
      if (inspector_.watched_) inspector_.keep_last_inspection();
      inspector_.innermost_ = activation_.outer;
    }

   private:
    ImageInspector& inspector_;
    Activation activation_;
  };

  int depth() const { return stack_.depth(); }
  void inspect(ProgramImage& image) { image_ = &image; }
  /// Called in each routine that an error is about to leave.
  void note_error(const qb::Error& error);

  Place place() override { return detail::meter.place; }
  Inspection look() override;
  Listing listing(int file) override;
  CallStack* call_stack() override { return &stack_; }
  Failure failure() override { return failure_.value_or(Failure{}); }
  void set_watched(bool watched) override { watched_ = watched; }

 private:
  std::vector<Value> values_on(Place line, const Activation& call);
  void keep_last_inspection();

  ProgramImage* image_ = nullptr;
  const Activation* innermost_ = nullptr;
  ImageCallStack stack_{image_, innermost_};
  bool watched_ = false;
  LineValues values_;
  Inspection last_;
  std::optional<Failure> failure_;
  double unwinding_at_ = -1;
};

}  // namespace retrace::interpreter
