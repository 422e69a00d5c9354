#include "platform/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "verbs.hpp"

namespace retrace::cli {
namespace {

constexpr int patience_seconds = 2;

std::vector<char*> as_argv(const std::vector<std::string>& words) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (const auto& word : words) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  return argv;
}

/// Holds back the signals that end a wait, so that they can be asked for.
class HeldSignals {
 public:
  HeldSignals() {
    std::signal(SIGCHLD, SIG_DFL);  // if ignored, as a parent may leave it, it would never come
    sigemptyset(&held_);
    sigaddset(&held_, SIGCHLD);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      struct sigaction action {};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) sigaddset(&held_, signal);
    }
    sigprocmask(SIG_BLOCK, &held_, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

  const sigset_t& before() const { return before_; }

  /// -1 if none comes within a second.
  int next() const {
    const timespec second{1, 0};
    return sigtimedwait(&held_, nullptr, &second);
  }

 private:
  sigset_t held_{}, before_{};
};

/// One line on standard error; on a terminal it counts the seconds, and goes away.
class Progress {
 public:
  explicit Progress(std::string_view activity) : activity_(activity) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (on_terminal_ && seconds_ > 0) std::fputs("\r\033[K", stderr);
  }

  void second_passed() {
    ++seconds_;
    if (on_terminal_) fmt::print(stderr, "\rretrace: {}... {} s", activity_, seconds_);
    if (!on_terminal_ && seconds_ == patience_seconds) fmt::print(stderr, "retrace: {}...\n", activity_);
  }

 private:
  std::string_view activity_;
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  int seconds_ = 0;
};

pid_t spawn(const std::vector<std::string>& command, const std::filesystem::path& log, const sigset_t& mask) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &mask);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error =
      posix_spawn(&child, command[0].c_str(), &files, &attributes, as_argv(command).data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw Failure(fmt::format("cannot start {}: {}", command[0], std::strerror(error)));
  return child;
}

}  // namespace

bool run_and_wait(const std::vector<std::string>& command, const std::filesystem::path& log,
                  const std::string& activity) {
  const HeldSignals signals;
  const pid_t child = spawn(command, log, signals.before());
  Progress progress(activity);
  for (int status = 0;;) {
    const int signal = signals.next();
    if (signal == -1) {
      progress.second_passed();
    } else if (signal != SIGCHLD) {
      kill(child, SIGTERM);
      waitpid(child, &status, 0);
      throw Interrupted{signal};
    }
    if (waitpid(child, &status, WNOHANG) != 0) return WIFEXITED(status) && WEXITSTATUS(status) == 0;
  }
}

std::filesystem::path own_folder() { return std::filesystem::canonical("/proc/self/exe").parent_path(); }

void become(const std::filesystem::path& program, const std::vector<std::string>& words) {
  execv(program.c_str(), as_argv(words).data());
  const char* reason = std::strerror(errno);
  throw Failure(fmt::format("cannot start {}: {}", program.string(), reason));
}

}  // namespace retrace::cli
