// Runs a checked program with no compiler.
//
// Each expression and statement becomes a closure that calls the same API as a port does, so that the rules
// and the costs are the API's. All names, types and jumps are settled before the first statement runs.
#pragma once

#include <functional>
#include <memory>
#include <retrace/language/inspector.hpp>
#include <retrace/language/program.hpp>

namespace retrace::interpreter {

struct ProgramImage;
class ImageInspector;

/// Is told of each statement just before it runs. One that only passes control on, such as a label or a
/// GOTO forwards, does not run.
using Tracer = std::function<void(const language::Statement&)>;

class Interpreter {
 public:
  /// The program must outlive the Interpreter, which holds the variables and so must outlive the Runtime. If
  /// `file_numbers` is not empty, it gives the number by which a Place names each source file.
  explicit Interpreter(const language::Program& program, std::vector<int> file_numbers = {},
                       Tracer tracer = {});
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter();

  /// Runs the program on the thread's qb::Runtime; call it once. Like a port, it throws qb::Error or
  /// retrace::Stop.
  void run();
  Inspector& inspector();

 private:
  std::unique_ptr<ImageInspector> inspector_;
  std::unique_ptr<ProgramImage> image_;
};

}  // namespace retrace::interpreter
