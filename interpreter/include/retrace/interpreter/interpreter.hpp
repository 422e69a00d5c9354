// Runs a checked program with no compiler.
//
// Each expression and statement becomes a closure that calls the same API as a port does, so that the rules
// and the costs are the API's. All names, types and jumps are settled before the first statement runs.
#pragma once

#include <memory>
#include <retrace/host/inspector.hpp>
#include <retrace/language/program.hpp>

namespace retrace::interpreter {

struct Image;
class ImageInspector;

class Interpreter {
 public:
  /// The program must outlive this; and this, like a port's globals, the Runtime.
  /// Places name its files by `file_numbers`, if there are any.
  explicit Interpreter(const language::Program& program, std::vector<int> file_numbers = {});
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter();

  /// Once, on the thread's qb::Runtime. Throws what a port would: qb::Error or retrace::Stop.
  void run();
  /// For the X-ray.
  Inspector& inspector();

 private:
  std::unique_ptr<ImageInspector> inspector_;
  std::unique_ptr<Image> image_;
};

}  // namespace retrace::interpreter
