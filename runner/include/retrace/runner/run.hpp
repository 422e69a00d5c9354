// One run of a program on a PC of its own, from boot to the last picture. The command, the page and the lab's
// trials all make one, attach their observers, and execute it. It needs no window and makes no system call of
// its own.
#pragma once

#include <retrace/runner/key_script.hpp>
#include <retrace/runner/options.hpp>
#include <retrace/runner/program.hpp>

namespace retrace::runner {

class Display;
class InputLog;
class ProgramChain;

class Run {
 public:
  // Throws a HostError for a bad script of keys.
  Run(std::unique_ptr<Program> program, const Options& options, const qb::Process& process = {},
      qb::Journal* journal = nullptr);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  // For a replay, these have the recording's setup.
  const Options& options() const { return options_; }
  Inputs& inputs() { return machine_.inputs(); }
  Observers& observers() { return machine_.observers(); }
  const qb::BareRuntime& runtime() const { return runtime_; }
  Inspector& inspector();
  // For an experiment that tampers with the PC on purpose. No recording knows of that.
  Machine& machine_to_change() { return machine_; }
  void substitute(qb::Substitutes substitutes) { runtime_.substitute(std::move(substitutes)); }

  // Runs the program and those that it starts, closes its files, and lets its music end.
  void execute();
  // What a program drew last reaches the monitor only a frame or two later. A display gets at least one
  // picture.
  void show_last_picture(const Display* display);
  // These let the PC idle afterwards: until a key is typed or the time has passed, or until the run is
  // stopped.
  void wait_for_key(Time longest = never);
  void idle();

  // Takes a step that may throw. Observers hear of an error by Host::failed.
  void attempt(const std::function<void()>& step);
  void fail(const Message& message);

  // The first reason other than END.
  Stop::Reason reason() const { return reason_; }
  bool has_failed() const { return has_failed_; }
  // Whether the program came to its own end, perhaps by an error.
  bool has_finished() const { return reason_ == Stop::ended || reason_ == Stop::system; }

  // Only if the options ask for it.
  const Recording& recording() const;
  // The host's files that the run has read, and those among them that are programs which it started.
  const std::set<std::filesystem::path>& opened_files() const;
  const std::set<std::filesystem::path>& started_sources() const;

 private:
  qb::Surroundings surroundings(qb::Journal* journal) const;

  Options options_;
  qb::Process process_;
  Machine machine_;
  KeyScript keys_;
  std::unique_ptr<InputLog> log_;
  std::unique_ptr<ProgramChain> programs_;  // their variables must outlive the runtime
  qb::BareRuntime runtime_;
  Stop::Reason reason_ = Stop::ended;
  bool has_failed_ = false;
  bool observer_failed_ = false;
};

}  // namespace retrace::runner
