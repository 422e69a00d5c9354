// The programs of one run: the first, and those that CHAIN or RUN start after it.
#pragma once

#include <functional>
#include <retrace/host/inspector.hpp>

#include "command_line.hpp"

namespace qb::detail {

class Succession;

class NextProgram {
 public:
  virtual ~NextProgram() = default;

  /// Has its files numbered, and gets ready to run.
  virtual retrace::Inspector& prepare(Succession& succession) = 0;
  virtual void run() = 0;
};

/// Thrown to leave the running program.
struct Handover {
  std::shared_ptr<NextProgram> next;
};

/// The hosts see one program: it is at the running one's line, and has the files of them all.
class Succession final : public retrace::Inspector {
 public:
  explicit Succession(const Options& options);

  void run(const std::function<void()>& first);
  /// Gives the number by which a Place names a later program's file.
  int number(const std::filesystem::path& file, const std::vector<std::string>& lines);
  /// By their numbers.
  std::span<const std::filesystem::path> files() const { return paths_; }

  retrace::Place place() override { return running_->place(); }
  Sight look() override { return running_->look(); }
  Listing listing(int file) override;
  void set_watched(bool watched) override;
  void stopping() override { running_->stopping(); }

 private:
  std::unique_ptr<Inspector> compiled_;
  Inspector& first_;
  Inspector* running_ = &first_;
  std::shared_ptr<NextProgram> later_;
  std::vector<std::filesystem::path> paths_;
  std::vector<std::vector<std::string>> later_lines_;
  int later_files_seen_ = 0;
  bool watched_ = false;
};

}  // namespace qb::detail
