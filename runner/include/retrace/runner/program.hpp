// A program that is ready to run once, interpreted or compiled.
#pragma once

#include <filesystem>
#include <memory>
#include <retrace/language/interpreter.hpp>

namespace retrace::runner {

class Program {
 public:
  virtual ~Program() = default;

  // On the thread's runtime. Throws a qb::Error or a Stop.
  virtual void run() = 0;
  virtual Inspector& inspector() = 0;
  // The BASIC file and its includes, if it has any.
  virtual std::vector<std::filesystem::path> sources() const = 0;
  // It is the same for the same BASIC text, however that is run.
  virtual std::string fingerprint() const = 0;
  // Null unless it is interpreted.
  virtual const language::Program* checked() const { return nullptr; }
  // Those that the programs which it starts are to have.
  virtual interpreter::Hooks inherited_hooks() const { return {}; }
};

// The checked program must outlive it. Places name its files by `file_numbers`, if there are any.
std::unique_ptr<Program> interpreted(const language::Program& program, std::vector<int> file_numbers = {},
                                     interpreter::Hooks hooks = {});

}  // namespace retrace::runner
