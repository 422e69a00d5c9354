// The debugger of the window, the page and `retrace debug`. It goes back by running the program again,
// silently and with the same input, up to the moment that is wanted. docs/architecture.md has the outline.
//
// Its orders are given while the program runs, from within an observer's turn or a pause. They return at
// once, and take effect when the program goes on. One that cannot be carried out throws a Refusal.
#pragma once

#include <climits>
#include <retrace/runner/debug/triggers.hpp>
#include <retrace/runner/past.hpp>
#include <retrace/runner/playback.hpp>

namespace retrace::runner {

class History;

class Debugger final : public Past {
 public:
  // What shows one pass to the user.
  struct Front {
    // Called a few frames before a journey ends, or at once if there is none.
    std::function<void()> open{};
    // Returns when the playback is no longer paused.
    std::function<void()> wait{};
  };

  enum class Cause { request, entry, step, breakpoint, change, error };

  // The program must outlive it.
  Debugger(const language::Program& program, Options options, qb::Process process);
  Debugger(const Debugger&) = delete;
  Debugger& operator=(const Debugger&) = delete;
  ~Debugger() override;

  // Calls `show` for each pass. That attaches its observers, calls `attend` and then `execute`, and may let
  // the PC idle afterwards.
  void run(const std::function<void(Run&)>& show);
  void attend(Front front);
  void execute();
  // Whether this pass is ending only so that another can begin.
  bool is_turning_back() const { return next_.has_value(); }
  void use_journal(qb::Journal* journal);
  // From now on, going back is refused with these words.
  void forbid_going_back(std::string why) { why_not_back_ = std::move(why); }

  // Forwards.
  void start_paused() { goal_ = {.cause = Cause::entry}; }
  // Before the next statement, unless this one takes long.
  void pause();
  void resume();
  void step_into();
  // To another line of this call or its caller, so also past a loop that fills one line.
  void step_over();
  void step_out();
  void run_to(const std::string& file, int line);

  // Backwards. Each begins a *journey*, or changes the goal of the one under way.
  void step_back();
  void go_to(Time time) override;
  void back_to_breakpoint();
  void back_to_change(int call, const std::string& expression);
  void back_to(std::unique_ptr<Search> search);
  // Pauses a journey where it has got to. What lay ahead still does.
  void cancel_journey();
  // Lets the run end with this pass.
  void quit();

  // A line where no statement runs gives way to the next that has one. The result has the lines as they are
  // then, or 0 where there is none.
  std::vector<int> set_breakpoints(const std::string& file, std::vector<Breakpoint> breakpoints);
  void toggle_breakpoint(const std::string& file, int line);
  void set_watchpoints(const std::vector<CallStack::Watch>& watches);
  const Triggers& triggers() const { return triggers_; }
  // An error pauses the program only once somebody is debugging it. Any other order also says so.
  void engage() { is_engaged_ = true; }

  // Only while it is paused.
  CallStack& call_stack();
  void assign(int call, const std::string& variable, const std::string& expression);
  // Then no recording of its input can repeat the run.
  bool has_assignments() const;

  Playback& playback() { return playback_; }
  Run& pass() { return *run_; }
  // The front calls this when the playback has paused for a cause of its own, such as the end of a frame.
  void note_pause();
  bool is_paused() const { return playback_.paused() && !is_travelling(); }
  // It grows whenever what call_stack() tells may have changed.
  int pauses() const { return pauses_; }
  Cause cause() const { return cause_; }
  bool is_before_statement() const { return is_before_statement_; }
  bool has_ended() const { return has_ended_; }
  bool is_travelling() const { return journey_ || next_; }
  // From 0 to 1.
  double progress() const;
  // A time within a journey is that of its goal.
  Time now() const override;
  Time end() const override;

 private:
  struct Goal {
    Cause cause = Cause::step;
    int deepest = INT_MAX;
    Place elsewhere_than{};  // in the call of that depth
    Place only_at{};
  };

  struct Journey {
    Moment to;
    std::string reason{};
    Cause cause = Cause::step;
    std::unique_ptr<Search> search{};
  };

  void before(const language::Statement& statement, int depth);
  void hold_if_due(const Step& step, int depth);
  void after();
  void worked(const Step& step);
  void failed(const qb::Error& error);
  bool has_reached(const Goal& goal, const Step& step, int depth) const;
  void go(const Goal& goal);
  int line_that_runs(const std::string& file, int line);
  void hold(Cause cause, std::string reason = {});

  Moment present() const;
  void travel(Journey journey);
  void aim();
  void open_front();
  void arrive();

  const language::Program& program_;
  Options options_;
  qb::Process process_;
  std::int64_t statements_ = 0;  // that have begun in this pass
  std::unique_ptr<History> history_;
  Playback playback_;
  Triggers triggers_;
  std::string why_not_back_;
  bool is_engaged_ = false;
  int pauses_ = 0;
  Cause cause_ = Cause::request;
  std::optional<Goal> goal_;
  std::optional<Journey> journey_, next_;  // of this pass, and of the one that is to follow
  std::unique_ptr<Search> spent_search_;   // its observers are still attached

  // These belong to one pass.
  Run* run_ = nullptr;
  Front front_;
  std::vector<Step> running_;  // by depth
  std::size_t last_depth_ = 0;
  std::string change_;  // that a watchpoint has seen, and that is the reason for the next pause
  bool is_before_statement_ = false, is_at_error_ = false, has_ended_ = false;
};

}  // namespace retrace::runner
