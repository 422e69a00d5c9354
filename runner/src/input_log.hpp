// Records a run's input, and warns where a replay differs from its recording.
#pragma once

#include <retrace/runner/options.hpp>
#include <retrace/runner/program.hpp>

namespace retrace::runner {

class InputLog {
 public:
  // The options must outlive this.
  InputLog(Machine& machine, const Options& options) : machine_(machine), options_(options) {}

  // Before the program's first statement.
  void begin(const Program& program);
  void note_opened(const dos::OpenedFile& opened);
  // Once no input can make a difference any more.
  void end(Stop::Reason reason);

  const Recording& recording() const { return recording_; }
  const std::set<std::filesystem::path>& opened_files() const { return read_; }

 private:
  void start_replay(const Recording& original);
  void warn_of_difference(const std::string& difference);

  Machine& machine_;
  const Options& options_;
  Recording recording_;
  std::set<std::filesystem::path> read_, fingerprinted_;
};

}  // namespace retrace::runner
