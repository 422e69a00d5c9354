// A program that is ready to run.
#pragma once

#include <deque>
#include <map>
#include <retrace/language/interpreter.hpp>
#include <unordered_map>

#include "interpreter/shortcuts.hpp"
#include "interpreter/storage.hpp"

namespace retrace::interpreter {

/// A statement that does something. Statements that only pass control on get no Step, and exits skip them.
struct Step {
  Action action;
  std::unique_ptr<Shortcut> shortcut;  // is tried first
  std::vector<const Step*> exits;      // null ends the body
  const Step* after_error = nullptr;
  Place place;
  int line_number = 0;
  const Step* next = nullptr;  // the first exit

  // With a branch here, a processor can start on the next statement before this one has ended.
  const Step* after(int exit) const {
    if (exit == 0) [[likely]] {
      return next;
    }
    return exits[exit];
  }
};

class ImageInspector;

/// The module or a procedure.
struct Routine {
  const Procedure* procedure = nullptr;
  ImageInspector* inspector = nullptr;
  StorageLayout locals;
  std::deque<Step> steps;
  std::vector<const Step*> entries;                 // by statement
  std::vector<Closure<qb::VariableRef>> addressed;  // its own variables that VARPTR may be asked about
  bool recovers_in_place = false;

  /// Runs until the body ends or a RETURN is reached.
  void run(Locals locals_now, int statement) const;

 private:
  void run_steps(Locals locals_now, int statement) const;
};

/// Two offsets in a procedure's locals: the copy of an argument, and the place that the copy is written back
/// to.
struct Copy {
  std::size_t value, original;
};

struct ProgramImage {
  ProgramImage(const Program& checked, ImageInspector& inspector, std::vector<int> numbers,
               Hooks given_hooks);

  Place place_of(Position at) const {
    return {at.line, file_numbers.empty() ? at.file : file_numbers[at.file]};
  }

  const Program& program;
  std::vector<int> file_numbers;
  Hooks hooks;
  std::map<std::pair<int, int>, const Statement*> line_starts;  // by file and line; only for a debugger
  StorageLayout global_layout;
  std::unordered_map<const Symbol*, std::size_t> offsets;  // for a parameter, the offset of a pointer to it
  std::unordered_map<const Procedure*, Routine> routines;  // the module's is under null
  std::unordered_map<const Symbol*, Copy> copies;
  std::unique_ptr<StorageBlock> globals;
  std::deque<qb::Double> constants;  // each has room for a number of any type
  std::deque<Register> registers;    // the shortcuts'
  Register locals_base = 0;
};

/// What is being compiled.
struct Context {
  ProgramImage& image;
  Routine& routine;
};

/// Lets the API's GOSUBs, handlers and traps enter a running routine. Its labels are the numbers of
/// statements.
class EntryPoint {
 public:
  EntryPoint(const Routine& routine, Locals locals) : routine_(routine), locals_(locals) {}

  qb::detail::Body body() const {
    const auto enter = [](const void* self, int label) {
      const auto& entry_point = *static_cast<const EntryPoint*>(self);
      entry_point.routine_.run(entry_point.locals_, label);
    };
    return {&routine_, enter, this};
  }

  static qb::Target target(const Routine& routine, const Label& label) {
    qb::Target target;
    target.body = &routine;
    target.label = label.statement;
    return target;
  }

 private:
  const Routine& routine_;
  Locals locals_;
};

}  // namespace retrace::interpreter
