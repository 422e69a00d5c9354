#include <retrace/lab/compare/comparison.hpp>

#include <algorithm>

namespace retrace::lab {
namespace {

using Difference = Comparison::Difference;
using Position = std::array<std::size_t, 2>;

// The monitor cannot show every picture of a fast loop either, so a program may keep some hidden for this
// long.
constexpr Time longest_hidden = from_seconds(0.25);
// A side has stopped if it stands still for a second more than ten times what the other needs for its next
// picture.
constexpr Time time_to_notice_a_stop = from_seconds(1);
constexpr int slowest_rival = 10;

// Walks along two transcripts, from one state that both have to the next. Where they part, it looks for
// either's next finished picture among the states of the other. So it does not matter in which order a
// picture is drawn, nor whether both runs agree on the moment at which it is finished.
class Walk {
 public:
  Walk(const Transcript& first, const Transcript& second) : runs_{&first, &second} {}

  Comparison result() {
    while (!difference_ && step()) continue;
    for (int side = 0; side < 2; ++side) look_for_hidden_end(side);
    Comparison comparison{.pictures = pictures_, .speed = speed(), .difference = difference_};
    for (int side = 0; side < 2; ++side) {
      const Time time = state(side, difference_ ? difference_->states[side] : at_[side]).time;
      comparison.sides[side] = {to_seconds(time), to_seconds(runs_[side]->end), runs_[side]->ending,
                                runs_[side]->error};
    }
    return comparison;
  }

 private:
  std::size_t size(int side) const { return runs_[side]->states.size(); }
  const Transcript::State& state(int side, std::size_t index) const { return runs_[side]->states[index]; }
  bool was_cut_off(int side) const { return runs_[side]->ending == Stop::time_limit; }

  bool step() {
    const Position next{at_[0] + 1, at_[1] + 1};
    if (next[0] < size(0) && next[1] < size(1) &&
        state(0, next[0]).fingerprint == state(1, next[1]).fingerprint)
      return move_to(next);
    for (int side = 0; side < 2; ++side) {
      std::size_t& picture = next_picture_[side] = std::max(next_picture_[side], next[side]);
      while (picture < size(side) && !state(side, picture).is_finished) ++picture;
    }
    const auto first = find_picture_of(0), second = find_picture_of(1);
    if (first && second)
      return move_to((*first)[0] + (*first)[1] <= (*second)[0] + (*second)[1] ? *first : *second);
    if (first || second) return move_to(first ? *first : *second);
    judge_parting();
    return false;
  }

  // The other side is searched up to its own next picture. Last comes its present state, since a program may
  // draw the same picture again while the other leaves it standing.
  std::optional<Position> find_picture_of(int side) const {
    if (next_picture_[side] == size(side)) return std::nullopt;
    const int other = 1 - side;
    const auto is_it = [&](std::size_t index) {
      return state(other, index).fingerprint == state(side, next_picture_[side]).fingerprint;
    };
    Position found = next_picture_;
    const std::size_t end = std::min(next_picture_[other] + 1, size(other));
    for (found[other] = at_[other] + 1; found[other] < end; ++found[other]) {
      if (is_it(found[other])) return found;
    }
    found[other] = at_[other];
    return is_it(found[other]) ? std::optional(found) : std::nullopt;
  }

  bool move_to(Position position) {
    const bool both_move = position[0] != at_[0] && position[1] != at_[1];
    pictures_ += position[0] != at_[0] && state(0, position[0]).is_finished ? 1 : 0;
    at_ = position;
    if (both_move) last_in_step_ = position;
    for (int side = 0; side < 2; ++side) follow_hiding(side);
    return true;
  }

  void follow_hiding(int side) {
    const int other = 1 - side;
    std::optional<Position>& since = hidden_since_[side];
    const Transcript::State& wanted = state(other, at_[other]);
    if (since && wanted.time - state(other, (*since)[other]).time > longest_hidden)
      difference_ = {Difference::hides, *since, side};
    if (state(side, at_[side]).is_shown) since.reset();
    if (!since && !state(side, at_[side]).is_shown && wanted.is_finished) since = at_;
  }

  void look_for_hidden_end(int side) {
    const auto& since = hidden_since_[side];
    if (difference_ || !since) return;
    if (!was_cut_off(side) || runs_[side]->end - state(side, (*since)[side]).time > time_to_notice_a_stop)
      difference_ = {Difference::hides, *since, side};
  }

  // Neither side has the other's next picture. That is no difference if one was only cut off before it got
  // there.
  void judge_parting() {
    const std::array has_picture{next_picture_[0] < size(0), next_picture_[1] < size(1)};
    if (has_picture[0] && has_picture[1]) {
      const auto is_at_cut = [this](int side) {
        return was_cut_off(side) && next_picture_[side] + 1 == size(side);
      };
      const bool both_unfinished = is_at_cut(0) && is_at_cut(1);
      difference_ = {Difference::pixels, both_unfinished ? Position{at_[0] + 1, at_[1] + 1} : next_picture_};
      if (!both_unfinished) go_back_to_picture_drawn_on();
    } else if (has_picture[0] || has_picture[1]) {
      const int side = has_picture[0] ? 1 : 0, other = 1 - side;
      const Time needed = state(other, next_picture_[other]).time - state(other, at_[other]).time;
      const Time idle = runs_[side]->end - state(side, last_in_step_[side]).time;
      if (was_cut_off(side) && idle < time_to_notice_a_stop + slowest_rival * needed) return;
      difference_ = {Difference::stops, next_picture_, side};
      difference_->states[side] = at_[side];
    }
  }

  // If one side has gone on to add to the other's last picture, that is the picture which differs.
  void go_back_to_picture_drawn_on() {
    const std::array is_finished{state(0, at_[0]).is_finished, state(1, at_[1]).is_finished};
    if (is_finished[0] == is_finished[1]) return;
    const int side = is_finished[0] ? 0 : 1;
    difference_->states[side] = at_[side];
    pictures_ -= side == 0 && at_[0] > 0 ? 1 : 0;
  }

  std::optional<double> speed() const {
    const Time first = state(0, last_in_step_[0]).time, second = state(1, last_in_step_[1]).time;
    return first > Time{} && second > Time{} ? std::optional(to_seconds(first) / to_seconds(second))
                                             : std::nullopt;
  }

  std::array<const Transcript*, 2> runs_;
  Position at_{}, next_picture_{};
  Position last_in_step_{};  // the last position to which both sides moved
  std::array<std::optional<Position>, 2> hidden_since_;
  int pictures_ = 0;
  std::optional<Difference> difference_;
};

}  // namespace

Comparer::Comparer(Subject first, Clock clock) : first_(std::move(first)), clock_(clock) {
  constexpr double noon = 12 * 3600;
  if (clock == Clock::stopped)
    first_request_ = {.given = {.readings = {noon}}, .clock = TranscriptRequest::Clock::as_given};
  transcript_ = first_(first_request_);
}

Comparison Comparer::compare(const Subject& second, int last_given_line) const {
  TranscriptRequest request{.given = transcript_.given, .last_given_line = last_given_line};
  if (clock_ != Clock::running) request.clock = TranscriptRequest::Clock::as_given;
  return compare_by(second, std::move(request));
}

bool Comparer::moves_by_clock() const {
  return compare_by(first_, {.given = transcript_.given, .clock = TranscriptRequest::Clock::fast})
      .difference.has_value();
}

// Input at the same times suits a program that keeps its own pace, and input at the same looks one that does
// not.
Comparison Comparer::compare_by(const Subject& second, TranscriptRequest request) const {
  const auto attempt = [&] {
    Comparison comparison = Walk(transcript_, second(request)).result();
    comparison.second_request = request;
    return comparison;
  };
  Comparison at_times = attempt();
  if (!at_times.difference || transcript_.given.input.empty()) return at_times;
  request.input_as_given = true;
  Comparison at_looks = attempt();
  return !at_looks.difference || at_looks.pictures > at_times.pictures ? std::move(at_looks)
                                                                       : std::move(at_times);
}

std::array<Snapshot, 2> Comparer::snapshots(const Subject& second, const Comparison& comparison) const {
  std::array requests{first_request_, comparison.second_request};
  for (int side = 0; side < 2; ++side) requests[side].snapshot_at = comparison.difference->states[side];
  return {first_(requests[0]).snapshot, second(requests[1]).snapshot};
}

}  // namespace retrace::lab
