#include "interpreter/image_inspector.hpp"

#include <exception>
#include <filesystem>

namespace retrace::interpreter {

std::vector<Inspector::Value> ImageInspector::values_on(Place line, const Activation& call) {
  return values_.of_line({*image_, image_->routines.at(call.routine.procedure)}, line, call.locals);
}

Inspector::Inspection ImageInspector::look() {
  if (innermost_ == nullptr) return last_;
  return {place(), heading_of(innermost_->routine.procedure), values_on(place(), *innermost_)};
}

// A handler that gives up raises the error of a line further out.
void ImageInspector::note_error(const qb::Error& error) {
  if (failure_ || qb::detail::errors_are_trapped()) return;
  std::vector<CallStack::Call> calls = stack_.calls();
  const Activation* call = innermost_;
  for (; call != nullptr && calls.front().place != error.place(); call = call->outer)
    calls.erase(calls.begin());
  failure_ = call != nullptr ? Failure{values_on(error.place(), *call), calls} : Failure{};
  if (image_->hooks.failed) image_->hooks.failed(error);
}

Inspector::Listing ImageInspector::listing(int file) {
  const SourceFile& source = image_->program.files.at(file);
  return {std::filesystem::path(source.name).filename().string(), source.lines};
}

// An exception may end the program, so the first routine that it leaves saves its state. The clock stands
// still during unwinding, so the routines that it leaves later see the same time and save nothing.
void ImageInspector::keep_last_inspection() {
  const bool unwinding = std::uncaught_exceptions() > 0;
  if (!unwinding && innermost_->outer != nullptr) return;
  if (unwinding && std::exchange(unwinding_at_, qb::seconds_since_boot()) == qb::seconds_since_boot()) return;
  last_ = look();
  last_.ended = true;
}

}  // namespace retrace::interpreter
