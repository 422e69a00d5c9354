// A program that is ready to run.
#pragma once

#include <deque>
#include <unordered_map>

#include "storage.hpp"

namespace retrace::interpreter {

/// A statement that does something. Those that only lead elsewhere are passed over in the exits.
struct Step {
  Action action;
  std::vector<const Step*> exits;  // null ends the body
  const Step* after_error = nullptr;
  Place place;
  int line_number = 0;
};

class ImageInspector;

/// The module or a procedure.
struct Routine {
  const Procedure* procedure = nullptr;
  ImageInspector* inspector = nullptr;
  Layout locals;
  std::deque<Step> steps;
  std::vector<const Step*> entries;              // by statement
  std::vector<Code<qb::VariableRef>> addressed;  // its own variables that VARPTR may be asked about
  bool recovers_in_place = false;

  /// Runs until the body ends or a RETURN is reached.
  void run(Locals locals_now, int statement) const;

 private:
  void run_steps(Locals locals_now, int statement) const;
};

/// Where in its locals a procedure has the copy of an argument, and the place that it goes back to.
struct Copy {
  std::size_t value, original;
};

struct Image {
  Image(const Program& checked, ImageInspector& inspector, std::vector<int> numbers);

  Place place_of(Position at) const {
    return {at.line, file_numbers.empty() ? at.file : file_numbers[at.file]};
  }

  const Program& program;
  std::vector<int> file_numbers;
  Layout global_layout;
  std::unordered_map<const Symbol*, std::size_t> offsets;  // of a parameter: that of a pointer to it
  std::unordered_map<const Procedure*, Routine> routines;  // the module's is under null
  std::unordered_map<const Symbol*, Copy> copies;
  std::unique_ptr<Block> globals;
  std::deque<qb::Double> constants;  // room for one of any type
};

/// What is being compiled.
struct Context {
  Image& image;
  Routine& routine;
};

/// A running routine as the API's GOSUBs, handlers and traps know it. Its labels are numbers of statements.
class Entrance {
 public:
  Entrance(const Routine& routine, Locals locals) : routine_(routine), locals_(locals) {}

  qb::detail::Body body() const {
    const auto enter = [](const void* self, int label) {
      const auto& entrance = *static_cast<const Entrance*>(self);
      entrance.routine_.run(entrance.locals_, label);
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
