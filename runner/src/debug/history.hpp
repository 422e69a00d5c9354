// All that it takes to bring a run to any moment that it has had: its input, the values that the user has
// set, and its files. A *pass* is one run from boot. It repeats the history, and is *live* once it goes
// beyond it.
#pragma once

#include <retrace/dos/rewindable_storage.hpp>
#include <retrace/runner/debug/search.hpp>

namespace retrace::runner {

class History {
 public:
  struct Assignment {
    std::int64_t statement;  // before which it was made
    int call;
    std::string variable, expression;
  };

  // It follows the count of statements as that changes.
  History(const Options& options, const std::int64_t& statements);

  // Null if the drive is a scratch one anyway.
  const std::shared_ptr<dos::RewindableStorage>& storage() const { return storage_; }
  bool has_assignments() const { return !assignments_.empty(); }
  Time end() const;
  // A time not long before that moment, and never after it.
  Time time_before(Moment moment) const;

  void begin_pass(Run& run);
  // Makes the assignments that belong before this statement.
  void repeat_assignments() {
    if (next_assignment_ < assignments_.size()) assign_if_due();
  }
  void add(Assignment assignment);
  // From now on, new input drops what lies ahead.
  void let_user_take_over();
  // Brings the host's files up to date, if the pass is live.
  void publish();
  void end_pass();

 private:
  // How far the run had got at that time.
  struct Mark {
    Time time;
    std::int64_t statements;
  };

  Time now() const { return run_->observers().machine().now(); }
  void assign_if_due();
  void mark();
  void go_live();

  const std::int64_t& statements_;
  std::shared_ptr<dos::RewindableStorage> storage_;
  std::vector<TimedInput> input_;
  std::vector<Assignment> assignments_;
  std::vector<Mark> marks_;
  std::optional<Time> end_;  // none before the first pass has ended

  Run* run_ = nullptr;
  bool is_live_ = true;
  std::size_t next_assignment_ = 0;
};

}  // namespace retrace::runner
