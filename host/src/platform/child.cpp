#include "platform/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <retrace/host/platform.hpp>
#include <retrace/host/process.hpp>
#include <sstream>
#include <utility>

#include "platform/file_system.hpp"

namespace retrace::platform {
namespace {

constexpr std::size_t most_output_kept = 1 << 20;

[[noreturn]] void cannot_start(const std::string& program, int error = errno) {
  throw std::system_error(error, std::generic_category(), "cannot start " + program);
}

std::vector<char*> as_pointers(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const auto& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) cannot_start("a process");
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(ends_[0]);
    stop_writing();
  }

  int entrance() const { return ends_[1]; }
  void stop_writing() {
    if (ends_[1] >= 0) close(std::exchange(ends_[1], -1));
  }

  // Ends once every writer has closed the pipe or died.
  std::string read_all(const std::function<void()>& second_passed = [] {}) {
    stop_writing();
    std::string text;
    for (std::array<char, 4096> block{};;) {
      pollfd wanted{ends_[0], POLLIN, 0};
      const int ready = poll(&wanted, 1, 1000);
      if (ready == 0) second_passed();
      if (ready <= 0) continue;
      const ssize_t count = read(ends_[0], block.data(), block.size());
      if (count <= 0) return text;
      if (text.size() < most_output_kept) text.append(block.data(), count);
    }
  }

 private:
  std::array<int, 2> ends_{};
};

// A process that leads the child's process group, and clears up if this one dies. A signal handler could
// not do that after `kill -9`.
class Guardian {
 public:
  Guardian(Pipe& output, const std::filesystem::path& scratch) : id_(fork()) {
    if (id_ < 0) cannot_start("a process");
    setpgid(id_, 0);  // in both processes, since either may run first
    if (id_ != 0) return;
    for (const int signal : {SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
    output.stop_writing();
    lifeline_.read_all();
    kill(0, SIGTERM);
    output.read_all();
    std::error_code ignored;
    std::filesystem::remove_all(scratch, ignored);
    _exit(0);
  }
  Guardian(const Guardian&) = delete;
  Guardian& operator=(const Guardian&) = delete;
  ~Guardian() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  pid_t group() const { return id_; }

 private:
  Pipe lifeline_;
  pid_t id_;
};

constexpr int no_input = -1;
constexpr pid_t own_group = 0;

pid_t spawn(const std::vector<std::string>& command, const std::vector<std::string>& settings, int input,
            int output, pid_t group) {
  // If ignored, as a parent may leave it, the child's status would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  if (input != no_input) posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  if (input == no_input) posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t child = 0;
  const int error = posix_spawn(&child, command[0].c_str(), &files, &attributes, as_pointers(command).data(),
                                as_pointers(settings).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) cannot_start(command[0], error);
  return child;
}

Outcome wait_for(pid_t child) {
  int status = 0;
  if (waitpid(child, &status, 0) != child) return {};
  if (WIFSIGNALED(status)) return {false, std::string(strsignal(WTERMSIG(status))) + '\n'};
  return {WEXITSTATUS(status) == 0, ""};
}

}  // namespace

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const auto is_program = [](const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) && may_execute(file);
  };
  if (name.find('/') != name.npos) return is_program(name) ? std::optional(name) : std::nullopt;
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (is_program(std::filesystem::path(folder) / name)) return std::filesystem::path(folder) / name;
  }
  return std::nullopt;
}

Outcome run_child(const std::vector<std::string>& command, const std::filesystem::path& scratch,
                  const std::function<void()>& second_passed) {
  std::vector<std::string> settings = environment();
  std::erase_if(settings,
                [](const auto& line) { return line.starts_with("LC_ALL=") || line.starts_with("TMPDIR="); });
  settings.insert(settings.end(), {"LC_ALL=C", "TMPDIR=" + scratch.string()});
  Pipe pipe;
  const Guardian guardian(pipe, scratch);
  const pid_t child = spawn(command, settings, no_input, pipe.entrance(), guardian.group());
  const std::string output = pipe.read_all(second_passed);
  const Outcome end = wait_for(child);
  return {end.succeeded, output + end.output};
}

FedChild::Descriptor::~Descriptor() {
  if (number >= 0) close(number);
}

// A socket, unlike a pipe, can be written without the risk of SIGPIPE. The output goes to a file, so that the
// child never waits for this process while this process waits for it.
FedChild::FedChild(const std::vector<std::string>& command) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) cannot_start(command[0]);
  const Descriptor far_end{ends[0]};
  input_.number = ends[1];
  output_.number = memfd_create("output", MFD_CLOEXEC);
  if (output_.number < 0) cannot_start(command[0]);
  id_ = spawn(command, environment(), far_end.number, output_.number, own_group);
}

FedChild::~FedChild() {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool FedChild::feed(std::string_view bytes) {
  unread_ += bytes;
  while (!unread_.empty() && !interrupted()) {
    if (!send_some()) return false;
  }
  return true;
}

bool FedChild::send_some() {
  pollfd room{input_.number, POLLOUT, 0};
  poll(&room, 1, 100);
  const ssize_t count = send(input_.number, unread_.data(), unread_.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  if (count > 0) unread_.erase(0, count);
  return count >= 0 || errno == EAGAIN;
}

Outcome FedChild::finish() {
  while (!unread_.empty() && send_some()) continue;
  shutdown(input_.number, SHUT_WR);
  const Outcome end = wait_for(std::exchange(id_, 0));
  std::string output(2000, '\0');  // the first complaints name the cause
  output.resize(std::max<ssize_t>(pread(output_.number, output.data(), output.size(), 0), 0));
  return {end.succeeded && unread_.empty(), output + end.output};
}

void become(const std::filesystem::path& program, const std::vector<std::string>& words) {
  execv(program.c_str(), as_pointers(words).data());
  cannot_start(program.native());
}

}  // namespace retrace::platform
