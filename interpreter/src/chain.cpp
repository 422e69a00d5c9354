// CHAIN and RUN "file". They are here, so that only a program that uses them has the interpreter linked in.
#include <retrace/interpreter/interpreter.hpp>
#include <retrace/language/load.hpp>
#include <retrace/text/code_page.hpp>

#include "control/common.hpp"
#include "control/flow.hpp"
#include "control/restart.hpp"
#include "control/succession.hpp"
#include "core/advice.hpp"
#include "core/runtime.hpp"
#include "succession.hpp"

namespace retrace::interpreter {
namespace {

enum class Start { chained, afresh };

class LoadedProgram final : public qb::detail::NextProgram {
 public:
  LoadedProgram(std::unique_ptr<const language::Program> program, Start start)
      : program_(std::move(program)), start_(start) {}

  Inspector& prepare(qb::detail::Succession& succession) override {
    std::vector<int> numbers;
    numbers.reserve(program_->files.size());
    for (const auto& file : program_->files) numbers.push_back(succession.number(file.name, file.lines));
    qb::detail::forget_program();
    if (start_ == Start::afresh) qb::detail::start_afresh();
    return interpreter_.emplace(*program_, std::move(numbers)).inspector();
  }

  void run() override { interpreter_->run(); }

 private:
  std::unique_ptr<const language::Program> program_;
  Start start_;
  std::optional<Interpreter> interpreter_;
};

// QBasic has dropped the old program before it reads the new one, so ON ERROR cannot catch a fault in that.
std::unique_ptr<const language::Program> load_from_drive(const std::string& name) {
  const auto find_include = [&](const std::string& /*includer*/, const std::string& included) {
    auto file = qb::detail::read_include(name, code_page::from_utf8(included));
    return file ? std::optional(language::FoundFile{file->path, std::move(file->bytes)}) : std::nullopt;
  };
  const qb::detail::ProgramFile file = qb::detail::read_program(name);
  language::Loaded loaded = language::load_text(file.bytes, file.path, find_include);
  if (loaded.program) return std::move(loaded.program);
  std::string faults;
  for (const auto& each : loaded.diagnostics) faults += to_string(each);
  faults.pop_back();
  qb::detail::state<qb::detail::Flow>().fatal = true;
  qb::detail::raise(qb::error::syntax_error, faults);
}

[[noreturn]] void hand_over(qb::Text file, Start start) {
  auto next = std::make_shared<LoadedProgram>(load_from_drive({file.data(), file.size()}), start);
  qb::detail::put_common_aside(start == Start::chained);
  throw qb::detail::Handover{std::move(next)};
}

}  // namespace
}  // namespace retrace::interpreter

void qb::CHAIN(Text file) { hand_over(file, retrace::interpreter::Start::chained); }
void qb::RUN(Text file) { hand_over(file, retrace::interpreter::Start::afresh); }
