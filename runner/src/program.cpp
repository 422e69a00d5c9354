#include <retrace/language/load.hpp>
#include <retrace/runner/program.hpp>

namespace retrace::runner {
namespace {

class InterpretedProgram final : public Program {
 public:
  InterpretedProgram(const language::Program& program, std::vector<int> file_numbers,
                     interpreter::Tracer tracer)
      : program_(program), interpreter_(program, std::move(file_numbers), std::move(tracer)) {}

  void run() override { interpreter_.run(); }
  Inspector& inspector() override { return interpreter_.inspector(); }
  std::string fingerprint() const override { return language::fingerprint_of(program_); }

  std::vector<std::filesystem::path> sources() const override {
    std::vector<std::filesystem::path> paths;
    paths.reserve(program_.files.size());
    for (const language::SourceFile& file : program_.files)
      paths.push_back(std::filesystem::absolute(file.name));
    return paths;
  }

 private:
  const language::Program& program_;
  interpreter::Interpreter interpreter_;
};

}  // namespace

std::unique_ptr<Program> interpreted(const language::Program& program, std::vector<int> file_numbers,
                                     interpreter::Tracer tracer) {
  return std::make_unique<InterpretedProgram>(program, std::move(file_numbers), std::move(tracer));
}

}  // namespace retrace::runner
