// The text of a program's files, and what is found wrong in it.
#pragma once

#include <map>
#include <retrace/language/limits.hpp>
#include <retrace/language/load.hpp>

namespace retrace::language {

/// Thrown to abandon the current statement. The pass reports the error, and goes on with the next statement.
struct SourceError {
  Position at;
  std::string message;
  std::string shell_advice{};
};

/// Thrown when going on would be of no use.
struct GiveUp {};

class Sources {
 public:
  enum Warning { lacking_character, serial_port, library, wrong_statement };

  Sources(std::deque<SourceFile>& files, std::size_t most_errors = limits::errors)
      : files_(files), most_errors_(most_errors) {}

  int add(SourceFile file);
  const SourceFile& file(int index) const { return files_[index]; }
  std::size_t count() const { return files_.size(); }

  /// Keeps the first error of each line. Throws GiveUp at the limit.
  void report(const SourceError& error);
  /// Keeps only the first of each kind.
  void warn(Warning kind, const SourceError& warning);
  const std::vector<SourceError>& errors() const { return errors_; }
  bool failed() const { return !errors_.empty(); }
  std::size_t count_errors() const { return reports_; }
  std::vector<Diagnostic> diagnostics() const;

 private:
  Diagnostic describe(const SourceError& error) const;

  std::deque<SourceFile>& files_;
  std::size_t most_errors_;
  std::vector<SourceError> errors_;
  std::map<Warning, SourceError> warnings_;
  std::size_t reports_ = 0;
};

}  // namespace retrace::language
