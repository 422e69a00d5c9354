#include "gallery/visit.hpp"

#include <deque>

#include "gallery/answers.hpp"
#include "gallery/richness.hpp"

namespace retrace::lab {
namespace {

using language::Builtin;
using language::Statement;

constexpr Time shortest_look = from_seconds(0.25), longest_visit = from_seconds(900);
// Before it types, a still screen gets this long, and one that moves without getting richer this long.
constexpr Time still_patience = from_seconds(0.7), moving_patience = from_seconds(3);
// It leaves when it has seen nothing better for this long. A program that neither draws nor takes its key may
// be working something out, or playing a tune.
constexpr Time usual_stay = from_seconds(20), stay_while_busy = from_seconds(45);
constexpr std::int64_t most_statements = 20'000'000;
// Machine code and the programs that it starts count no statements.
constexpr std::chrono::seconds longest_work{3};
// A picture that the program rests on, or is about to clear, is finished.
constexpr double finished_bonus = 1.15, least_gain = 1.03;
constexpr std::size_t most_printed = 2000;

bool clears_screen(const Statement& statement) {
  if (statement.builtin == nullptr) return statement.kind == Statement::Run;
  const Builtin::Id id = statement.builtin->id;
  const bool only_flips = id == Builtin::Id::screen && statement.args.size() > 2;
  return (id == Builtin::Id::screen && !only_flips) || id == Builtin::Id::cls || id == Builtin::Id::width ||
         id == Builtin::Id::run_file || id == Builtin::Id::chain;
}

class Visitor : public Host {
 public:
  Visitor(const language::Program& program, int variant) : answers_(program, variant) {}

  void enter(runner::Run& run) {
    run_ = &run;
    run.observers().attach(*this);
  }

  Visit leave() {
    look(true);
    result_.input = run_->recording().input;
    return std::move(result_);
  }

  void before(const Statement& statement) {
    ++statements_;
    input_ = statement.is_one_of(Statement::Input, Statement::LineInput) ? &statement : nullptr;
    if (!clears_screen(statement)) return;
    // An animation clears for each frame, which would take too many looks.
    const Time now = run_->observers().machine().now();
    if (looks_before_clearing_ < 8 + now / shortest_look && look(true)) ++looks_before_clearing_;
  }

  Time poll(const Machine& machine) override {
    const Time now = machine.now();
    const bool has_changed = look(false);
    if (has_changed) changed_at_ = now;
    if (!has_changed && now - changed_at_ < 2 * interval_) consider(true);
    const bool is_still = now - changed_at_ >= still_patience,
               key_waits = machine.keyboard().peek().has_value();
    const bool is_typing = !scripts_.empty() && scripts_.back().may_type();
    if (!key_waits && !is_typing) type_if_wanted(now, is_still);
    if (now - std::max(grown_at_, answered_at_) > (is_still && key_waits ? stay_while_busy : usual_stay) ||
        now > longest_visit || statements_ > most_statements || std::chrono::steady_clock::now() > deadline_)
      run_->inputs().stop(Stop::closed);
    interval_ = is_still ? shortest_look : std::max(shortest_look, (now - typed_at_) / 16);
    return now + interval_;
  }

  void printed(std::string_view cp437) override {
    if (!result_.has_answered && result_.printed.size() < most_printed) result_.printed += cp437;
    recent_ += cp437;
    if (recent_.size() > 2 * most_printed) recent_.erase(0, most_printed);
  }
  void failed(const Message& message) override { result_.failure = message; }
  bool may_type() const override { return true; }

 private:
  // Returns whether the card has been written to since the last look.
  bool look(bool is_finished) {
    const Machine& machine = run_->observers().machine();
    const Card& card = machine.card();
    const std::uint64_t changes = card.changes() + card.display_changes();
    const bool has_changed = changes != std::exchange(changes_seen_, changes);
    if (has_changed) {
      const Frame& frame = scan_out_.scan_whole(card.registers(), card.memory());
      richness_ = richness_of(frame, machine);
      if (watches_motion_ && machine.now() - result_.time < still_patience + 2 * interval_ &&
          ++changes_after_best_ >= 2)
        result_.moves = true;
      if (richness_ > richest_ * 1.005) richest_ = richness_, grown_at_ = machine.now();
    }
    consider(is_finished);
    return has_changed;
  }

  void consider(bool is_finished) {
    const Machine& machine = run_->observers().machine();
    const double rank = richness_ * (is_finished ? finished_bonus : 1);
    if (rank <= best_rank_ * least_gain) return;
    best_rank_ = rank;
    result_.richness = richness_;
    result_.picture = scan_out_.frame();
    result_.time = machine.now();
    result_.bios_mode = machine.bios_data().byte(BiosData::video_mode);
    result_.moves = false;
    watches_motion_ = true;
    changes_after_best_ = 0;
  }

  void type_if_wanted(Time now, bool is_still) {
    constexpr int most_lines = 25;
    const bool wants_line = input_ != nullptr || (is_still && recent_.ends_with("? "));
    const Time quiet = now - std::max(grown_at_, typed_at_);
    if (!wants_line && quiet < (is_still ? still_patience : moving_patience)) return;
    consider(true);
    // Only an INPUT of the first program is known for sure. Any other question gets a key first.
    const bool types_line = input_ != nullptr || (wants_line && recent_.find("/N") == std::string::npos &&
                                                  recent_.find("/n") == std::string::npos);
    const std::string keys = types_line ? answers_.line_for(recent_, input_) : answers_.key_for(recent_);
    recent_.clear();
    run_->observers().attach(scripts_.emplace_back(keys, run_->inputs()));
    if (types_line && !result_.has_answered)
      result_.printed.erase(result_.printed.rfind('\n') + 1);  // the prompt
    result_.has_typed = true;
    result_.has_answered |= types_line;
    typed_at_ = now;
    if (types_line) watches_motion_ = false;  // an echo is no animation
    if (types_line && ++lines_typed_ < most_lines) answered_at_ = now;
  }

  Answers answers_;
  runner::Run* run_ = nullptr;
  Visit result_;
  const std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + longest_work;
  std::int64_t statements_ = 0;

  // Looking.
  ScanOut scan_out_;
  Time interval_ = shortest_look, changed_at_{}, grown_at_{};
  std::uint64_t changes_seen_ = 0;
  double richness_ = 0, richest_ = 0, best_rank_ = 0;
  int looks_before_clearing_ = 0, changes_after_best_ = 0;
  bool watches_motion_ = false;

  // Typing.
  const Statement* input_ = nullptr;
  std::string recent_;
  std::deque<KeyScript> scripts_;
  Time typed_at_{}, answered_at_{};
  int lines_typed_ = 0;
};

}  // namespace

Visit visit(const language::Program& program, const Trials& trials, int variant_of_answers) {
  Visitor visitor(program, variant_of_answers);
  Visit result;
  const auto before = [&](const Statement& statement, int /*depth*/) { visitor.before(statement); };
  trials.run(runner::interpreted(program, {}, {.before = before}), [&](runner::Run& run) {
    visitor.enter(run);
    run.execute();
    result = visitor.leave();
  });
  return result;
}

}  // namespace retrace::lab
