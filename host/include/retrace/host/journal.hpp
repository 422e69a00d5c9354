// Keeps every file as it was before a run first changes it, for `retrace undo`.
#pragma once

#include <filesystem>
#include <memory>
#include <retrace/dos/setup.hpp>
#include <string>

namespace retrace::undo {

class RunJournal : public dos::Journal {
 public:
  /// Nothing is stored before the run first changes something that it did not make itself.
  static std::unique_ptr<RunJournal> open(const std::filesystem::path& drive, const std::string& program);

  /// Gives one line for the user, or nothing if the run has only made new files.
  virtual std::string finish() = 0;
};

}  // namespace retrace::undo
