// The article's low-pass filter takes a mean of the last readings. That lags by a third of them, and its
// length must suit the PC. This one also keeps the mean length of a round, so that it has no lag and suits
// any PC.
#include <algorithm>

#include "cure/edit.hpp"

namespace retrace::lab {
namespace {

constexpr std::string_view filter_sub =
    R"(' A low-pass filter: it turns TIMER's steps of 55 ms into a ramp. Added by retrace cure.
SUB {FilterTimer} STATIC
  {now}# = TIMER
  {gap}! = {now}# - {last}#: {last}# = {now}#
  IF {gap}! < 0 OR {gap}! > .5 THEN {smoothTimer}# = {now}#: EXIT SUB  ' the start, a pause or midnight
  ' The mean length of a round, over the last second or so.
  {seconds}! = {seconds}! * (1 - {gap}!) + {gap}!: {rounds}! = {rounds}! * (1 - {gap}!) + 1
  {round}! = {seconds}! / {rounds}!
  ' Go on by that much, and lean towards the middle of the present tick.
  {smoothTimer}# = {smoothTimer}# + {round}!
  {smoothTimer}# = {smoothTimer}# + ({now}# + .03 - {smoothTimer}#) * {round}! * 2
  IF {smoothTimer}# < {now}# THEN {smoothTimer}# = {now}#
END SUB
)";

}  // namespace

// The filter takes one step in each round of the busiest loop that reads the clock, and serves all of its
// readings.
void filter_timer(Patch& patch, const Outline& outline) {
  const Profile& profile = outline.profile();
  const auto readings = [&](const Statement* statement) { return profile.of(*statement).clock_readings; };
  const Statement* const busiest = std::ranges::max(outline.everything().statements(), {}, readings);
  const SourceLoop* const loop = outline.loop_of(*busiest);
  if (readings(busiest) == 0 || loop == nullptr) throw Unfit{};

  const std::string smooth = with_unused_names(patch, "{smoothTimer}#");
  for (const Statement* statement : loop->own.statements()) {
    // A loop that waits for the clock would never end with a reading that stands still.
    if (readings(statement) == 0 || outline.loop_of(*statement) != loop ||
        statement == loop->statements.data())
      continue;
    for_each_part(*statement, [&](const Expr& part) {
      if (is_builtin(part, BuiltinId::timer)) patch.replace(part, smooth);
    });
  }
  patch.declare(with_unused_names(patch, "DIM SHARED {smoothTimer}#  ' TIMER without its jumps"));
  patch.insert_before(*std::ranges::find_if(loop->round(), &Statement::runs_code),
                      with_unused_names(patch, "CALL {FilterTimer}"),
                      "works out the smooth time of this round");
  patch.append(with_unused_names(patch, filter_sub));
}

}  // namespace retrace::lab
