// The edits that shorten the time in which something is missing from the page.
#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

#include "cure/edit.hpp"

namespace retrace::lab {
namespace {

// With more, the edit is no longer a few lines.
constexpr int most_shapes = 16;

bool draws_shape(const Statement& statement) {
  using enum language::Builtin::Id;
  return is_builtin(statement, pset, preset, line, line_to, circle);
}

// Whether its arguments can be worked out again, later, with the same result.
bool is_repeatable(const Statement& statement) {
  return !any_part(statement, [](const Expr& part) {
    return part.form == Expr::Call ||
           (part.builtin != nullptr && part.builtin->trait != language::Builtin::Trait::plain);
  });
}

// Whether it neither sees nor changes the screen, and goes on to what follows.
bool only_computes(const Statement& statement, const Outline& outline, int depth_of_calls = 0) {
  using enum language::Builtin::Id;
  constexpr int deepest_call = 4;
  if (statement.kind == Statement::Label) return depth_of_calls > 0 || !statement.targets[0].label->jumped_to;
  const bool is_plain =
      !statement.runs_code() || statement.is_block_part() || statement.is(language::Builtin::Trait::ends) ||
      statement.is_one_of(Statement::Assign, Statement::Call, Statement::Gosub) ||
      (depth_of_calls > 0 && statement.is_one_of(Statement::Return, Statement::ExitProcedure)) ||
      is_builtin(statement, randomize, swap, sound, beep);
  const bool sees_screen = any_part(statement, [](const Expr& part) {
    return is_builtin(part, point, pen_position, character_at, colours_at, peek) ||
           (part.procedure != nullptr && part.procedure->is_machine_code);
  });
  return is_plain && !sees_screen &&
         std::ranges::all_of(outline.routines_called_by(statement), [&](Statements routine) {
           return depth_of_calls < deepest_call && std::ranges::all_of(routine, [&](const Statement& inner) {
                    return only_computes(inner, outline, depth_of_calls + 1);
                  });
         });
}

bool may_change(Statements statements, const Expr& operand) {
  return any_part(operand, [&](const Expr& part) {
    return part.is_lvalue() && std::ranges::any_of(statements, [&](const Statement& statement) {
             const auto is_it = [&](const Expr& target) {
               return target.is_lvalue() && target.root().symbol == part.root().symbol;
             };
             return statement.kind == Statement::Gosub ||
                    std::ranges::any_of(statement.args, language::has_call) ||
                    (statement.is_one_of(Statement::Assign, Statement::For) && is_it(statement.args[0])) ||
                    (statement.kind == Statement::Builtin && std::ranges::any_of(statement.args, is_it));
           });
  });
}

// The text of a coordinate.
std::string coordinate(const Patch& patch, const Expr& point, int axis, const std::string& pen) {
  if (point.form != Expr::Point) return pen;
  const std::string text = patch.text_of(point.args[axis]);
  return point.word == language::Word::step ? fmt::format("{} + ({})", pen, text) : fmt::format("({})", text);
}

// The arguments of the call that notes where the statement is about to draw.
std::string extent_of(const Patch& patch, const Statement& statement, bool fills_all) {
  const std::vector<Expr>& args = statement.args;
  const std::string x = coordinate(patch, args[0], 0, "POINT(2)"),
                    y = coordinate(patch, args[0], 1, "POINT(3)");
  if (is_builtin(statement, BuiltinId::circle))
    return fmt::format("{0} - {2}, {1} - {2}, {0} + {2}, {1} + {2}, -1", x, y,
                       fmt::format("({} + 1)", patch.text_of(args[1])));
  if (is_builtin(statement, BuiltinId::pset, BuiltinId::preset))
    return fmt::format("{0}, {1}, {0}, {1}, 0", x, y);
  const bool is_box = args.size() > 3 && args[3].form == Expr::Word;
  return fmt::format("{}, {}, {}, {}, {}", x, y, coordinate(patch, args[1], 0, x),
                     coordinate(patch, args[1], 1, y), is_box || fills_all ? -1 : 0);
}

constexpr std::string_view noting_subs =
    R"(' Notes a line or a box that is about to be drawn on. Added by retrace cure.
SUB {NoteDrawn} ({x1}!, {y1}!, {x2}!, {y2}!, {isBox}%)
  IF {noted}% > 200 THEN EXIT SUB
  {noted}% = {noted}% + 1
  {notes}!({noted}%, 1) = {x1}!: {notes}!({noted}%, 2) = {y1}!
  {notes}!({noted}%, 3) = {x2}!: {notes}!({noted}%, 4) = {y2}!
  {notes}!({noted}%, 5) = {isBox}%
END SUB

' Erases what was noted, which is far quicker than CLS.
SUB {EraseDrawn}
  IF {noted}% > 200 THEN CLS : {noted}% = 0
  FOR {n}% = 1 TO {noted}%
    IF {notes}!({n}%, 5) THEN
      LINE ({notes}!({n}%, 1), {notes}!({n}%, 2))-({notes}!({n}%, 3), {notes}!({n}%, 4)), 0, BF
    ELSE
      LINE ({notes}!({n}%, 1), {notes}!({n}%, 2))-({notes}!({n}%, 3), {notes}!({n}%, 4)), 0
    END IF
  NEXT
  {noted}% = 0
END SUB
)";

}  // namespace

MovedErasing move_erasing(Patch& patch, const Outline& outline, const Spot& spot) {
  const Statements body = outline.body_of(*spot.last);
  const auto erases = [&](const Statement& statement) {
    const StatementProfile& profile = outline.profile().of(statement);
    return !statement.runs_code()
               ? only_computes(statement, outline)
               : (draws_shape(statement) ||
                  is_builtin(statement, BuiltinId::paint, BuiltinId::cls, BuiltinId::put_image)) &&
                     is_repeatable(statement) && (profile.only_erases() || profile.added == 0);
  };
  const Statement* const body_end = body.data() + body.size();
  const Statements erasing(spot.last, std::find_if_not(spot.last, body_end, erases));

  const Statement* const start = erasing.data() + erasing.size();
  const Statement* target = start;
  while (target != body_end && (target->closer >= 0 || !target->is_block_part())) {
    const Statement* const next = target->closer >= 0 ? &body[target->closer] + 1 : target + 1;
    if (!std::all_of(target, next,
                     [&](const Statement& statement) { return only_computes(statement, outline); }))
      break;
    target = next;
  }
  const Statements computing(start, target);
  if (erasing.empty() || target == body_end || std::ranges::none_of(computing, &Statement::runs_code))
    throw Unfit{};
  // At the end of the loop, the redrawing comes first in the next round.
  if (target->is_block_part() && target->closer < 0 && target != &spot.loop->statements.back()) throw Unfit{};

  std::map<std::string, std::string> copies;  // by the operand's text
  std::vector<std::string> saving;
  const auto copy_of = [&](const Expr& operand) -> std::optional<std::string> {
    if (!operand.is_lvalue() || !operand.type.is_number() || operand.wanted == language::Argument::image ||
        !may_change(computing, operand))
      return std::nullopt;
    const std::string text = patch.text_of_operand(operand);
    std::string& copy = copies[language::to_upper(text)];
    if (!copy.empty()) return copy;
    const std::string name = operand.form == Expr::Variable
                                 ? fmt::format("old.{}", operand.text)
                                 : fmt::format("old{}.{}", copies.size(), operand.text);
    copy = patch.unused(name) + language::type_suffixes[operand.type.kind];
    saving.push_back(fmt::format("{} = {}", copy, text));
    return copy;
  };
  MovedErasing moved{target};
  for (const Statement& statement : erasing) {
    if (statement.runs_code()) moved.lines.push_back(patch.text_of(statement, copy_of));
  }
  if (!saving.empty())
    patch.insert_before(erasing.front(), language::join(saving, ": "), "for the erasing below");
  patch.remove(erasing, "");
  return moved;
}

MovedErasing replace_cls(Patch& patch, const Outline& outline, const Spot& spot) {
  using enum language::Builtin::Id;
  const Statement& clearing = *spot.last;
  const std::vector<const Statement*> reach = spot.loop->reach.statements();
  const auto prints = [](const Statement* it) {
    return it->kind == Statement::Print && it->args[0].form == Expr::Omitted;
  };
  const auto is_unknown = [](const Statement* it) {
    return it->is_one_of(Statement::Input, Statement::LineInput, Statement::Write) ||
           (draws_shape(*it) && !is_repeatable(*it)) ||
           is_builtin(*it, put_image, draw, poke, bload, pcopy, view, view_screen, window, window_screen) ||
           any_part(*it, [](const Expr& part) {
             return part.procedure != nullptr && part.procedure->is_machine_code;
           });
  };
  if (!is_builtin(clearing, cls) || std::ranges::any_of(reach, is_unknown) ||
      std::ranges::count_if(reach, [&](const Statement* it) { return draws_shape(*it) || prints(it); }) >
          most_shapes)
    throw Unfit{};

  // PAINT fills between lines, which only their boxes cover.
  const bool paints = std::ranges::any_of(
      reach, [](const Statement* it) { return is_builtin(*it, paint, paint_tile, paint_tile_over); });
  const int row_height = outline.profile().of(clearing).character_height;
  for (const Statement* statement : reach) {
    if (!draws_shape(*statement) && !prints(statement)) continue;
    const std::string extent =
        prints(statement) ? fmt::format("0, (CSRLIN - 1) * {0}, 639, CSRLIN * {0} - 1, -1", row_height)
                          : extent_of(patch, *statement, paints);
    patch.insert_before(*statement, fmt::format("CALL {}({})", patch.unused("NoteDrawn"), extent),
                        "to be erased");
  }
  patch.declare(with_unused_names(
      patch, "DIM SHARED {notes}!(1 TO 201, 1 TO 5), {noted}%  ' where the loop has drawn"));
  patch.insert_before(spot.loop->statements.front(), with_unused_names(patch, "{noted}% = 201"),
                      "so that all is cleared once");
  patch.remove({&clearing, 1}, "");
  patch.append(with_unused_names(patch, noting_subs));
  return {&clearing,
          {with_unused_names(patch, std::ranges::any_of(reach, prints) ? "CALL {EraseDrawn}: LOCATE 1, 1"
                                                                       : "CALL {EraseDrawn}")}};
}

}  // namespace retrace::lab
