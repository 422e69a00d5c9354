#include "interpreter/jumps.hpp"

#include <array>

#include "interpreter/expressions.hpp"

namespace retrace::interpreter {
namespace {

Action compile_trap(const Context& context, const Statement& trap, qb::Target subroutine) {
  if (trap.event == language::Event::pen) return action([subroutine](Locals) { qb::ON_PEN(subroutine); });
  constexpr std::array by_event{qb::ON_TIMER, qb::ON_KEY, qb::ON_PLAY, qb::ON_STRIG};
  const auto set = trap.event == language::Event::com ? qb::ON_COM : by_event[static_cast<int>(trap.event)];
  return action([set, which = NumberClosure(context, trap.args[0]), subroutine](Locals locals) {
    set(which(locals), subroutine);
  });
}

Action compile_computed_gosub(const Context& context, const Statement& statement) {
  std::vector<qb::Target> subroutines;
  subroutines.reserve(statement.targets.size());
  for (const Target& target : statement.targets)
    subroutines.push_back(EntryPoint::target(context.routine, *target.label));
  return action([which = NumberClosure(context, statement.args[0]),
                 subroutines = std::move(subroutines)](Locals locals) {
    const int index = qb::ON_INDEX(which(locals));
    if (index >= 1 && index <= std::ssize(subroutines)) qb::GOSUB(subroutines[index - 1]);
  });
}

void clear(StorageBlock& globals) {
  qb::CLEAR({{&globals, [](void* block) { static_cast<StorageBlock*>(block)->clear(); }}});
}

Action compile_clear(const Context& context, const Statement& statement, StorageBlock* globals) {
  if (statement.args.empty()) return action([globals](Locals) { qb::CLEAR_STACK(), clear(*globals); });
  return action([size = NumberClosure(context, statement.args[0]), globals](Locals locals) {
    qb::CLEAR_STACK(size(locals));
    clear(*globals);
  });
}

}  // namespace

Action compile_jump(const Context& context, const Statement& statement) {
  const bool has_label = !statement.targets.empty();
  const Routine& home =
      statement.kind == Statement::Gosub ? context.routine : context.image.routines.at(nullptr);
  const qb::Target label = has_label ? EntryPoint::target(home, *statement.targets[0].label) : qb::Target();
  StorageBlock* globals = context.image.globals.get();
  switch (statement.kind) {
    case Statement::Gosub: return action([label](Locals) { qb::GOSUB(label); });
    case Statement::OnGosub: return compile_computed_gosub(context, statement);
    case Statement::Return:
      return action([label, has_label](Locals) { has_label ? qb::RETURN(label) : qb::RETURN(); });
    case Statement::OnError:
      return action(
          [label, has_label](Locals) { has_label ? qb::ON_ERROR_GOTO(label) : qb::ON_ERROR_GOTO_0(); });
    case Statement::OnEvent: return compile_trap(context, statement, label);
    case Statement::Resume:
      return action([label, has_label](Locals) { has_label ? qb::RESUME(label) : qb::RESUME(); });
    case Statement::ResumeNext: return action([](Locals) { qb::RESUME_NEXT(); });
    case Statement::Run: return action([label, globals](Locals) { clear(*globals), qb::RUN(label); });
    default: return compile_clear(context, statement, globals);
  }
}

}  // namespace retrace::interpreter
