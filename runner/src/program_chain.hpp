// The programs of one run: the first, and those that CHAIN or RUN start after it.
#pragma once

#include <retrace/language/program.hpp>
#include <retrace/runner/program.hpp>
#include <retrace/runtime/next_program.hpp>
#include <set>

namespace retrace::runner {

// Observers see one program: it is at the running one's line, and has the files of them all.
class ProgramChain final : public Inspector {
 public:
  explicit ProgramChain(std::unique_ptr<Program> first) : first_(std::move(first)) {}

  const Program& first() const { return *first_; }
  void run();
  const std::set<std::filesystem::path>& later_sources() const { return later_sources_; }

  Place place() override { return running().inspector().place(); }
  Place place_of(const qb::Error& error) override { return first_->inspector().place_of(error); }
  Inspection look() override { return running().inspector().look(); }
  Listing listing(int file) override;
  CallStack* call_stack() override { return running().inspector().call_stack(); }
  Failure failure() override { return running().inspector().failure(); }
  void set_watched(bool watched) override { running().inspector().set_watched(watched_ = watched); }
  void stopping() override { running().inspector().stopping(); }

 private:
  Program& running() { return later_ ? *later_ : *first_; }
  void start(const qb::detail::Handover& handover);
  // Gives the number by which a Place names a later program's file.
  int number_for(const language::SourceFile& file);

  std::unique_ptr<Program> first_;
  std::unique_ptr<const language::Program> later_checked_;
  std::unique_ptr<Program> later_;
  std::vector<std::pair<std::string, std::vector<std::string>>>
      later_files_;  // the path and the lines of each
  int later_files_seen_ = 0;
  std::set<std::filesystem::path> later_sources_;
  bool watched_ = false;
};

}  // namespace retrace::runner
