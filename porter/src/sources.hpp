// The text of a program's files, and the errors found in it.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "retrace/porter/port.hpp"

namespace retrace::porter {

struct Position {
  int file = 0;
  int line = 0;    // from 1
  int offset = 0;  // in bytes of UTF-8
};

/// Thrown to abandon the statement in hand; the pass reports it and goes on with the next.
struct SourceError {
  Position at;
  std::string message;
};

/// Thrown when going on would be of no use.
struct GiveUp {};

struct SourceFile {
  std::string name;
  std::vector<std::string> lines;  // UTF-8
};

class Sources {
 public:
  int add(SourceFile file);
  const SourceFile& file(int index) const { return files_[index]; }
  std::size_t count() const { return files_.size(); }

  /// Keeps the first error of each line. Throws GiveUp at the limit.
  void report(const SourceError& error);
  bool failed() const { return !errors_.empty(); }
  std::size_t count_errors() const { return reports_; }
  std::vector<Diagnostic> diagnostics() const;

 private:
  std::deque<SourceFile> files_;
  std::vector<SourceError> errors_;
  std::size_t reports_ = 0;
};

}  // namespace retrace::porter
