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

/// Each may be left empty. A statement that only passes control on, such as a label or a GOTO forwards, does
/// not run.
struct Hooks {
  std::function<void(const language::Statement&, int depth)> before{};  // with CallStack::depth
  std::function<void()> after{};  // unless the statement ends by an error or by leaving its GOSUB or handler
  std::function<void(const qb::Error&)>
      failed{};  // for an error that ends the program, before any call is left
  /// Then WEND and its like run too, STOP is left to `before`, and the hooks also go to the programs that
  /// this one starts.
  bool is_debugger = false;
};

class Interpreter {
 public:
  /// The program must outlive the Interpreter, which holds the variables and so must outlive the Runtime. If
  /// `file_numbers` is not empty, it gives the number by which a Place names each source file.
  explicit Interpreter(const language::Program& program, std::vector<int> file_numbers = {},
                       Hooks hooks = {});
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
