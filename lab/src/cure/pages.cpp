// While a loop draws on a hidden page, nothing else may: a "Game over" that a trial never reached would stay
// unseen. So the program goes back to page 0 wherever it may leave the loop, or linger inside it.
#include <fmt/format.h>

#include <algorithm>

#include "cure/edit.hpp"

namespace retrace::lab {
namespace {

// With more, the edit is no longer a few lines.
constexpr std::size_t most_exits = 10;
constexpr int largest_ring = 4;

std::span<const Expr> pages_named_by(const Statement& statement) {
  const std::span args(statement.args);
  if (is_builtin(statement, BuiltinId::pcopy)) return args;
  if (!is_builtin(statement, BuiltinId::screen) || args.size() <= 2) return {};
  const auto is_omitted = [](const Expr& arg) { return arg.form == Expr::Omitted; };
  return std::ranges::all_of(args.subspan(2), is_omitted) ? std::span<const Expr>() : args.subspan(2);
}

bool needs_page_in_sight(const Statement& statement) {
  using enum language::Builtin::Id;
  return statement.is_one_of(Statement::Input, Statement::LineInput, Statement::Run, Statement::Clear) ||
         statement.is(language::Builtin::Trait::ends) ||
         is_builtin(statement, sleep, play, screen, width, pcopy, bload, shell, shell_prompt, chain, run_file,
                    view_print) ||
         any_part(statement, [](const Expr& part) { return is_builtin(part, typed_characters); });
}

// Whether it is a loop that may take long: one that only waits, or that draws something of its own.
bool may_linger(const SourceLoop& loop, const Outline& outline) {
  return std::ranges::any_of(loop.statements, [&](const Statement& statement) {
    return outline.is_in_delay(statement) ||
           statement.is_one_of(Statement::Builtin, Statement::Print, Statement::Call, Statement::Gosub) ||
           any_part(statement, [](const Expr& part) {
             return is_builtin(part, BuiltinId::inkey, BuiltinId::timer, BuiltinId::inp);
           });
  });
}

bool leaves(const Statement& statement, const SourceLoop& loop, const Outline& outline) {
  const Statements body = outline.body_of(statement);
  if (statement.is_one_of(Statement::Goto, Statement::OnGoto)) {
    return std::ranges::any_of(statement.targets, [&](const language::Target& target) {
      return !loop.reach.has(body[target.label->statement]);
    });
  }
  if (!contains(loop.statements, statement)) return false;
  return statement.is_one_of(Statement::Return, Statement::ExitProcedure) ||
         (statement.is_exit() && !contains(loop.statements, body[statement.opener]));
}

bool can_end(const SourceLoop& loop) {
  const Statement &head = loop.statements.front(), &tail = loop.statements.back();
  if (tail.kind != Statement::Loop) return tail.kind != Statement::Goto;
  return !head.args.empty() || !tail.args.empty() ||
         std::ranges::any_of(loop.statements, &Statement::is_exit);
}

}  // namespace

PageWriter::PageWriter(Patch& patch, const Outline& outline) : patch_(patch), outline_(outline) {}

PageWriter::Lines PageWriter::lines_for(const Edit& edit) {
  if (edit.pages == Edit::Pages::as_they_are) return {};
  if (!edit.spot.loop->own.has(*edit.spot.last) || edit.spot.flips.size() > 1) throw Unfit{};
  if (color_.empty()) color_ = color_line(edit);
  if (edit.spot.is_flip()) remove_flips(edit);
  leave_at_exits(edit);
  if (edit.pages == Edit::Pages::copied) {
    needs_sub_ = true;
    return {.after_waits = fmt::format("  CALL {{DrawOnPage}}({0}): PCOPY {0}, 0\n", spare_page(edit))};
  }
  if (!edit.spot.is_flip() && !page_statements().empty()) throw Unfit{};
  flips_ = true;
  return {.declarations = "  SHARED {drawnPage}%, {shownPage}%\n",
          .before_waits =
              fmt::format(R"(  {{shownPage}}% = {{drawnPage}}%: {{drawnPage}}% = ({{drawnPage}}% + 1) MOD {}
  SCREEN , , {{drawnPage}}%, {{shownPage}}%
{})",
                          ring_size(edit), color_)};
}

int PageWriter::ring_size(const Edit& edit) const {
  return std::min(outline_.profile().of(*edit.spot.last).pages, largest_ring);
}

std::vector<const Statement*> PageWriter::page_statements() const {
  std::vector<const Statement*> statements = outline_.everything().statements();
  std::erase_if(statements, [](const Statement* statement) { return pages_named_by(*statement).empty(); });
  return statements;
}

// A page that the program can be seen not to use.
int PageWriter::spare_page(const Edit& edit) const {
  int page = 1;
  for (const Statement* statement : page_statements()) {
    for (const Expr& named : pages_named_by(*statement)) {
      if (named.form == Expr::Omitted) continue;
      if (!named.value) throw Unfit{};
      page = std::max(page, static_cast<int>(*named.value) + 1);
    }
  }
  if (page >= outline_.profile().of(*edit.spot.last).pages) throw Unfit{};
  return page;
}

// The ring can take the place of the program's own flips only if it does nothing else with pages.
void PageWriter::remove_flips(const Edit& edit) {
  const SourceLoop& loop = *edit.spot.loop;
  for (const Statement* statement : page_statements()) {
    const bool comes_before =
        contains(outline_.body_of(loop.statements.front()), *statement) && statement < loop.statements.data();
    if (is_builtin(*statement, BuiltinId::pcopy) || (!loop.own.has(*statement) && !comes_before))
      throw Unfit{};
    if (!comes_before) patch_.remove({statement, 1}, "The ring of pages takes the place of:");
  }
}

void PageWriter::leave_at_exits(const Edit& edit) {
  const SourceLoop& loop = *edit.spot.loop;
  const Profile& profile = outline_.profile();
  std::vector<const Statement*> lingering;
  for (const SourceLoop& inner : outline_.loops()) {
    if (loop.reach.has(inner.statements.front()) && !contains(inner.statements, *edit.spot.last) &&
        may_linger(inner, outline_))
      lingering.push_back(&*std::ranges::find_if(inner.statements, &Statement::runs_code));
  }
  const auto is_exit = [&](const Statement& statement) {
    const bool is_rare = 2 * profile.of(statement).runs < profile.of(*edit.spot.last).runs;
    return leaves(statement, loop, outline_) ||
           (is_rare && (needs_page_in_sight(statement) || std::ranges::count(lingering, &statement) > 0));
  };

  const std::string call = with_unused_names(patch_, "CALL {DrawOnPage}(0)");
  const auto add = [&](const Statement& statement, auto insert) {
    if (!exits_.insert(&statement).second) return;
    if (exits_.size() > most_exits) throw Unfit{};
    (patch_.*insert)(statement, call, "draws in sight again");
    needs_sub_ = true;
  };
  for (const Statements part : loop.reach.parts) {
    std::optional<int> in_sight_at_depth;  // one call serves the rest of its branch
    for (const Statement& statement : part.subspan(part.data() == loop.statements.data() ? 1 : 0)) {
      const bool joins = statement.kind == Statement::Label && statement.targets[0].label->jumped_to;
      const bool branches = statement.is_one_of(Statement::Else, Statement::ElseIf, Statement::Case,
                                                Statement::EndIf, Statement::EndSelect);
      if (joins || &statement == edit.spot.last || statement.depth < in_sight_at_depth ||
          (branches && statement.depth == in_sight_at_depth))
        in_sight_at_depth.reset();
      if (in_sight_at_depth || !is_exit(statement)) continue;
      add(statement, &Patch::insert_before);
      in_sight_at_depth = statement.depth;
    }
  }
  if (can_end(loop)) add(loop.statements.back(), &Patch::insert_after);
}

// A SCREEN that changes pages also resets the colours.
std::string PageWriter::color_line(const Edit& edit) const {
  const Statement* const color = outline_.profile().of(*edit.spot.last).last_color;
  if (color == nullptr) return "";
  const bool has_names =
      any_part(*color, [](const Expr& part) { return part.symbol != nullptr || part.builtin != nullptr; });
  return has_names ? "" : fmt::format("  {}  ' SCREEN has reset the colours\n", patch_.text_of(*color));
}

void PageWriter::finish() {
  if (!needs_sub_) return;
  const bool prints = std::ranges::any_of(outline_.everything().statements(), &Statement::is_input_or_output);
  std::string sub =
      "' Takes the picture to that page, and draws on there while page 0 is on show.\nSUB {DrawOnPage} "
      "({page}%)";
  sub += flips_ ? R"(
  SHARED {drawnPage}%, {shownPage}%
  IF {drawnPage}% = {page}% AND {shownPage}% = 0 THEN EXIT SUB
  {shownPage}% = 0
)"
                : R"( STATIC
  IF {drawnPage}% = {page}% THEN EXIT SUB
)";
  sub += "  PCOPY {drawnPage}%, {page}%: {drawnPage}% = {page}%\n";
  sub += prints ? "  {row}% = CSRLIN: {column}% = POS(0)\n  SCREEN , , {page}%, 0: LOCATE {row}%, {column}%\n"
                : "  SCREEN , , {page}%, 0\n";
  patch_.append(with_unused_names(patch_, sub.append(color_).append("END SUB\n")));
}

}  // namespace retrace::lab
