#include "cure/spots.hpp"

#include <algorithm>

namespace retrace::lab {
namespace {

// Slower drawing may be meant to be watched.
constexpr int fewest_pictures_a_second = 4;

using Group = std::vector<const Statement*>;

// Why a picture is taken for whole, and how much detail it may then lack beside the richest state of its
// round. A face has less detail once its eyes are drawn, and so has a page once a thing's old place is
// erased.
struct Evidence {
  int strength;
  double most_lack;
};

constexpr Evidence has_most_detail{0, 0.25}, begins_round{1, 0.5}, lingers{2, 0.5},
    measured_as_finished{3, 1};

// Code before these would not run when they do.
bool can_be_preceded(const Statement& statement) {
  return statement.at.file == 0 &&
         !statement.is_one_of(Statement::Do, Statement::While, Statement::ElseIf, Statement::Case);
}

// Statements see the same picture if the same statement is the next to change it.
class LoopSpots {
 public:
  LoopSpots(const Outline& outline, const SourceLoop& loop)
      : outline_(outline), profile_(outline.profile()), loop_(loop) {
    const auto first =
        std::ranges::find_if(loop.round(), [this](const Statement& it) { return profile_.of(it).runs > 0; });
    if (first != loop.round().end()) note(*first, begins_round);
    for (const Statement* statement : loop.reach.statements()) {
      const StatementProfile& profile = profile_.of(*statement);
      if (outline.is_in_delay(*statement) || profile.waits > 0) note(*statement, lingers);
      if (2 * profile.finishes >= loop.rounds) note(*statement, measured_as_finished);
    }
  }

  void add_to(std::vector<Spot>& spots, const Group& statements) const {
    Group regular, occasional;
    for (const Statement* statement : statements) {
      const StatementProfile& profile = profile_.of(*statement);
      if (!can_be_preceded(*statement) || outline_.is_in_delay(*statement) ||
          profile.next_to_change == nullptr || profile.lack() > evidence_at(*statement).most_lack)
        continue;
      if (10 * profile.runs >= 9 * loop_.rounds) {
        regular.push_back(statement);
      } else if (profile.is_redrawn() && profile_.of(*profile.next_to_change).only_erases()) {
        occasional.push_back(statement);
      }
    }
    const auto is_redrawn = [this](const Statement* statement) {
      return profile_.of(*statement).is_redrawn();
    };
    if (std::ranges::any_of(regular, is_redrawn)) std::erase_if(regular, std::not_fn(is_redrawn));
    if (!regular.empty()) spots.push_back(best_of(regular));
    if (!occasional.empty()) spots.push_back(best_of(occasional));
  }

 private:
  const Statement* picture_at(const Statement& statement) const {
    return profile_.of(statement).next_to_change;
  }

  void note(const Statement& statement, Evidence evidence) {
    if (evidence.strength > evidence_at(statement).strength) evidence_[picture_at(statement)] = evidence;
  }

  Evidence evidence_at(const Statement& statement) const {
    const auto found = evidence_.find(picture_at(statement));
    return found != evidence_.end() ? found->second : has_most_detail;
  }

  Spot best_of(Group group) const {
    const Statement* const picture =
        picture_at(*std::ranges::max(group, {}, [this](const Statement* statement) {
          return std::pair(evidence_at(*statement).strength, -profile_.of(*statement).lack());
        }));
    std::erase_if(group, [&](const Statement* statement) { return picture_at(*statement) != picture; });
    // A statement inside an IF may not run once other keys are pressed.
    const int least_depth =
        depth_of(*std::ranges::min(group, {}, [this](const Statement* it) { return depth_of(*it); }));
    std::erase_if(group, [&](const Statement* statement) { return depth_of(*statement) > least_depth; });
    const auto [last, first] = std::ranges::minmax(
        group, {}, [this](const Statement* it) { return profile_.of(*it).distance_to_change; });
    const bool has_rival = std::ranges::any_of(evidence_, [&](const auto& other) {
      return other.first != picture && other.second.strength == measured_as_finished.strength;
    });
    return {.loop = &loop_,
            .first = first,
            .last = last,
            .is_redrawn = profile_.of(*last).is_redrawn(),
            .is_only_picture = !has_rival,
            .times = profile_.of(*last).times};
  }

  int depth_of(const Statement& statement) const {
    return statement.depth - (contains(loop_.round(), statement) ? loop_.round().front().depth : 0);
  }

  const Outline& outline_;
  const Profile& profile_;
  const SourceLoop& loop_;
  std::map<const Statement*, Evidence> evidence_;  // by picture
};

// One for each statement that flips in a loop, and one for all of them together.
std::vector<Spot> spots_at_flips(const Outline& outline) {
  std::vector<Spot> spots;
  for (const Statement* statement : outline.everything().statements()) {
    const StatementProfile& profile = outline.profile().of(*statement);
    if (profile.flips <= 2 || 4 * profile.flips < profile.runs || statement->at.file != 0) continue;
    if (const SourceLoop* loop = outline.loop_of(*statement))
      spots.push_back({loop, statement, statement, {statement}, true, true, profile.times});
  }
  if (spots.size() < 2) return spots;
  Spot all = spots.front();
  for (const Spot& spot : std::span(spots).subspan(1)) {
    all.flips.push_back(spot.last);
    all.times.merge(spot.times);
  }
  all.rate = all.times.rate();
  spots.push_back(std::move(all));
  return spots;
}

}  // namespace

std::vector<Spot> find_spots(const Outline& outline) {
  std::map<const SourceLoop*, Group> by_loop;
  for (const Statement* statement : outline.everything().statements()) {
    if (outline.profile().of(*statement).runs < fewest_pictures_a_second) continue;
    if (const SourceLoop* loop = outline.loop_of(*statement)) by_loop[loop].push_back(statement);
  }
  std::vector<Spot> spots = spots_at_flips(outline);
  for (const auto& [loop, statements] : by_loop) LoopSpots(outline, *loop).add_to(spots, statements);
  std::erase_if(spots, [](const Spot& spot) { return spot.rate < fewest_pictures_a_second; });
  return spots;
}

}  // namespace retrace::lab
