#include "interpreter/image_inspector.hpp"

#include <exception>
#include <filesystem>

namespace retrace::interpreter {
namespace {

std::string heading_of(const Procedure* procedure) {
  if (procedure == nullptr) return {};
  static constexpr std::array words{"SUB ", "FUNCTION ", "DEF "};
  return words[procedure->kind] + as_written(procedure->name);
}

}  // namespace

Inspector::Inspection ImageInspector::look() {
  if (innermost_ == nullptr) return last_;
  const Procedure* procedure = innermost_->routine_.procedure;
  const Context context{*image_, image_->routines.at(procedure)};
  return {place(), heading_of(procedure), values_.of_line(context, place(), innermost_->locals_)};
}

Inspector::Listing ImageInspector::listing(int file) {
  const SourceFile& source = image_->program.files.at(file);
  return {std::filesystem::path(source.name).filename().string(), source.lines};
}

// An exception may end the program, so the first routine that it leaves saves its state. The clock stands
// still during unwinding, so the routines that it leaves later see the same time and save nothing.
void ImageInspector::keep_last_inspection() {
  const bool unwinding = std::uncaught_exceptions() > 0;
  if (!unwinding && innermost_->outer_ != nullptr) return;
  if (unwinding && std::exchange(unwinding_at_, qb::seconds_since_boot()) == qb::seconds_since_boot()) return;
  last_ = look();
  last_.ended = true;
}

}  // namespace retrace::interpreter
