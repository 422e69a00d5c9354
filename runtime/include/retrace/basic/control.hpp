// Jumps and subroutines. IF, WHILE and DO are C++'s own; a forward GOTO is `goto`.
//
// A subroutine with one way in is a function. Tangled ones share a body that opens with a switch:
//
//   enum class Label { none, Draw };
//   void module(Label entry) {
//     switch (entry) {
//       case Label::none: break;
//       case Label::Draw: goto Draw;
//     }
//     GOSUB(Label::Draw);
//     END();
//   Draw:
//     return RETURN();
//   }
//   void main() { MODULE(module); }
#pragma once

#include <initializer_list>
#include <retrace/basic/array.hpp>

/// GOTO label, backwards. It takes time, so that the clock can end an endless loop.
#define GOTO(label)       \
  do {                    \
    ::qb::detail::jump(); \
    goto label;           \
  } while (false)

namespace qb {
namespace detail {

void jump();

/// There is one of these for each type of label. Its address identifies the body that has those labels.
template <class Labels>
inline char body_id = 0;

struct Body {
  const void* id;
  void (*enter)(const void* code, int label);
  const void* code;
};

template <class Labels, class Callable>
Body body_of(const Callable& code) {
  const auto enter = [](const void* any, int label) {
    (*static_cast<const Callable*>(any))(static_cast<Labels>(label));
  };
  return {&body_id<Labels>, enter, &code};
}

void run_module(const Body& body);
void run_procedure(const Body& body);

/// A variable or an array, for CLEAR.
class Clearable {
 public:
  template <Storable T>
  Clearable(T& variable) : place_(&variable), clear_(&zero<T>) {}
  Clearable(AnyArray& array);
  Clearable(void* variables, void (*clear_them)(void*)) : place_(variables), clear_(clear_them) {}

  void clear() const { clear_(place_); }

 private:
  template <class T>
  static void zero(void* place) {
    if constexpr (std::is_same_v<T, String>) {
      static_cast<String*>(place)->set({});
    } else {
      std::memset(place, 0, sizeof(T));
    }
  }

  void* place_;
  void (*clear_)(void*);
};

}  // namespace detail

/// Where a GOSUB, a handler or a trap goes: a function, or a label of a body that is running.
struct Target {
  constexpr Target() = default;
  constexpr Target(void (*code)()) : function(code) {}
  template <class Labels>
  requires std::is_enum_v<Labels>
  constexpr Target(Labels entry) : body(&detail::body_id<Labels>), label(static_cast<int>(entry)) {}

  void (*function)() = nullptr;
  const void* body = nullptr;
  int label = 0;
};

bool FOREVER();  // DO ... LOOP is while (FOREVER()) { ... }

void GOSUB(Target subroutine);                                       // GOSUB label
void RETURN();                                                       // RETURN, in a body: return RETURN();
[[noreturn]] void RETURN(Target label);                              // RETURN label
int ON_INDEX(Number n);                                              // ON n GOTO a, b: switch (ON_INDEX(n))
void ON_GOSUB(Number n, std::initializer_list<Target> subroutines);  // ON n GOSUB a, b

/// Runs the main program, if that uses labels, ON ERROR or RUN. Label 0 is its start.
void MODULE(void (*module)());
template <class Labels>
void MODULE(void (*module)(Labels)) {
  detail::run_module(detail::body_of<Labels>(module));
}

/// Runs the body of a SUB or FUNCTION that has GOSUBs of its own: SUBROUTINES<Local>([&](Local entry) { ...
/// }).
template <class Labels, class Callable>
void SUBROUTINES(const Callable& body) {
  detail::run_procedure(detail::body_of<Labels>(body));
}

/// The first half of CLEAR [, , bytes]: forgets the pending GOSUBs, and sets the size of BASIC's stack. It is
/// error 5 inside a SUB or FUNCTION.
void CLEAR_STACK(Optional bytes = _);
/// The second half of CLEAR: empties these variables, closes all files, rewinds DATA, turns ON ERROR and all
/// traps off, stops the music, and resets DEF SEG, VIEW, WINDOW, DRAW and PLAY.
void CLEAR(std::initializer_list<detail::Clearable> variables);
/// RUN [label], after a CLEAR: starts the MODULE again, in 80 x 25 text.
[[noreturn]] void RUN(Target label = {});

}  // namespace qb
