// What the X-ray and error reports can learn of the running program. Asking changes nothing, and takes no
// virtual time.
#pragma once

#include <retrace/basic/error.hpp>
#include <retrace/language/call_stack.hpp>
#include <span>
#include <string>
#include <vector>

namespace retrace {

class Inspector {
 public:
  struct Listing {
    std::string name;
    std::span<const std::string> lines;  // UTF-8; none if the file cannot be read
  };

  // In code page 437.
  struct Value {
    std::string name, text;
    bool operator==(const Value&) const = default;
  };

  struct Inspection {
    Place place{};
    std::string routine{};
    std::vector<Value> values{};  // the variables on that line
    std::string remark{};         // tells the user why nothing more can be shown
    bool ended = false;           // the program has ended, and this is its last state
  };

  // How things stood at the error that ended the program.
  struct Failure {
    std::vector<Value> values{};  // the variables on its line
    std::vector<CallStack::Call> calls{};
  };

  virtual ~Inspector() = default;

  // The place of the running statement. It is quick enough to ask at every statement.
  virtual Place place() = 0;
  // The place of the statement that raised the error.
  virtual Place place_of(const qb::Error& error) { return error.place(); }
  virtual Inspection look() = 0;
  virtual Listing listing(int file) = 0;
  // Only an interpreted program has these two.
  virtual CallStack* call_stack() { return nullptr; }
  virtual Failure failure() { return {}; }

  // While a program is watched, it saves its last state when it ends, so that `look` can still show it.
  virtual void set_watched(bool /*watched*/) {}
  // Called when the program is about to be stopped, or has ended in another way. Only the first call counts.
  virtual void stopping() {}
};

}  // namespace retrace
