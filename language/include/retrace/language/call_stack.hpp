// What a debugger can ask of an interpreted program while it stands still. Asking takes no virtual time and
// changes nothing. All text is UTF-8, and calls are counted from the innermost, which is 0.
#pragma once

#include <optional>
#include <retrace/emu/meter.hpp>
#include <retrace/language/program.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace retrace {

// Tells the user why a request cannot be carried out.
struct Refusal : std::runtime_error {
  using runtime_error::runtime_error;
};

// Whatever takes the text of an expression may throw a Refusal.
class CallStack {
 public:
  struct Call {
    std::string name;  // such as "SUB Draw", "GOSUB 100" or "module"
    Place place;
  };

  struct Variable {
    std::string name, value;
    std::string expression;  // which gives it again
    int parts = 0;           // the fields of a record, or the elements of an array
    bool is_array = false;
  };

  enum class Reach { own, shared };

  // An expression that is followed through a run, as it is meant in that routine.
  struct Watch {
    bool operator==(const Watch&) const = default;

    std::string routine, expression;
  };

  // Two samples from one call differ if the value has changed.
  struct Sample {
    const void* call;
    std::string bytes;
  };

  virtual ~CallStack() = default;

  virtual int depth() const = 0;
  virtual std::vector<Call> calls() const = 0;
  // The numbers by which a Place names the program's files, and their paths.
  virtual std::vector<std::pair<int, std::string>> files() const = 0;
  // The first statement that runs code, from the start of that line on. Null if there is none before the next
  // procedure.
  virtual const language::Statement* first_statement_from(Place line) const = 0;

  virtual std::vector<Variable> variables(int call, Reach reach) = 0;
  virtual std::vector<Variable> parts(int call, const std::string& expression, int first, int count) = 0;
  virtual Variable evaluate(int call, const std::string& expression) = 0;
  virtual bool holds(const std::string& condition) = 0;
  virtual void assign(int call, const std::string& variable, const std::string& expression) = 0;

  virtual Watch watch(int call, const std::string& expression) = 0;
  // None while the expression has no value, as outside its SUB.
  virtual std::optional<Sample> sample(const Watch& watch) = 0;
};

namespace language {

// A line as it is typed into QBasic's Immediate window: `x = 5`, `PRINT x`, `? x`, or just `x`.
struct ImmediateLine {
  explicit ImmediateLine(const std::string& text);

  std::string variable;  // empty unless it is an assignment
  std::string expression;
};

}  // namespace language
}  // namespace retrace
