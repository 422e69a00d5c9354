#include <retrace/language/load.hpp>
#include <retrace/runner/program.hpp>

namespace retrace::runner {
namespace {

class InterpretedProgram final : public Program {
 public:
  InterpretedProgram(const language::Program& program, std::vector<int> file_numbers,
                     interpreter::Hooks hooks)
      : program_(program),
        inherited_(hooks.is_debugger ? hooks : interpreter::Hooks{}),
        interpreter_(program, std::move(file_numbers), std::move(hooks)) {}

  void run() override { interpreter_.run(); }
  Inspector& inspector() override { return interpreter_.inspector(); }
  std::string fingerprint() const override { return language::fingerprint_of(program_); }
  const language::Program* checked() const override { return &program_; }
  interpreter::Hooks inherited_hooks() const override { return inherited_; }

  std::vector<std::filesystem::path> sources() const override {
    std::vector<std::filesystem::path> paths;
    paths.reserve(program_.files.size());
    for (const language::SourceFile& file : program_.files)
      paths.push_back(std::filesystem::absolute(file.name));
    return paths;
  }

 private:
  const language::Program& program_;
  interpreter::Hooks inherited_;
  interpreter::Interpreter interpreter_;
};

}  // namespace

std::unique_ptr<Program> interpreted(const language::Program& program, std::vector<int> file_numbers,
                                     interpreter::Hooks hooks) {
  return std::make_unique<InterpretedProgram>(program, std::move(file_numbers), std::move(hooks));
}

}  // namespace retrace::runner
