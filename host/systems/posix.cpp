// Linux, and what macOS is known to need.
#ifdef __APPLE__
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#endif

#include <dlfcn.h>
#include <execinfo.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <retrace/host/child.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/runtime.hpp>

#include "platform/system.hpp"

#ifdef RETRACE_ADDRESS_SANITIZER
#include <sanitizer/common_interface_defs.h>
#endif

namespace retrace::platform {
namespace {

// The work stays on the calling thread, since macOS lets only the main one have a window.
class LargeStack {
 public:
  explicit LargeStack(std::size_t wanted) : bytes_(wanted) {
    rlimit address_space{};
    if (getrlimit(RLIMIT_AS, &address_space) == 0)
      bytes_ = std::min<rlim_t>(bytes_, address_space.rlim_cur / 4);
    constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    while ((start_ = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, flags, -1, 0)) == MAP_FAILED) {
      if ((bytes_ /= 2) < 4 * guard)
        throw std::system_error(errno, std::generic_category(), "no room for a stack");
    }
#ifdef MADV_NOHUGEPAGE
    madvise(start_, bytes_, MADV_NOHUGEPAGE);
#endif
    mprotect(start_, guard, PROT_NONE);
  }
  LargeStack(const LargeStack&) = delete;
  LargeStack& operator=(const LargeStack&) = delete;
  ~LargeStack() { munmap(start_, bytes_); }

  // AddressSanitizer complains of swapcontext, but not of these two halves.
  void run(const std::function<void(std::size_t)>& work) {
    work_ = &work;
    entering = this;
    ucontext_t caller{}, callee{};
    getcontext(&callee);
    callee.uc_stack.ss_sp = start_;
    callee.uc_stack.ss_size = bytes_;
    callee.uc_link = &caller;
    makecontext(
        &callee, [] { entering->do_work(); }, 0);
    getcontext(&caller);
    if (work_ != nullptr) {
      leave_for({start_, bytes_});
      setcontext(&callee);
    }
    arrive();
    if (thrown_) std::rethrow_exception(thrown_);
  }

 private:
  static constexpr std::size_t guard = 1 << 20;
  static inline thread_local LargeStack* entering = nullptr;

  struct Extent {
    const void* start;
    std::size_t bytes;
  };

  void do_work() {
    const Extent callers = arrive();
    try {
      (*work_)(bytes_ - guard);
    } catch (...) {
      thrown_ = std::current_exception();
    }
    work_ = nullptr;
    leave_for(callers);
  }

  void leave_for([[maybe_unused]] Extent other) {
#ifdef RETRACE_ADDRESS_SANITIZER
    __sanitizer_start_switch_fiber(&sanitizers_note_, other.start, other.bytes);
#endif
  }

  Extent arrive() {
    Extent left{};
#ifdef RETRACE_ADDRESS_SANITIZER
    __sanitizer_finish_switch_fiber(sanitizers_note_, &left.start, &left.bytes);
#endif
    return left;
  }

  std::size_t bytes_;
  void* start_;
  const std::function<void(std::size_t)>* volatile work_ = nullptr;
  std::exception_ptr thrown_;
  [[maybe_unused]] void* sanitizers_note_ = nullptr;
};

// A process that waits for this one to die, and then ends the child and clears up. A signal handler could not
// do that after `kill -9`.
class Watchdog {
 public:
  Watchdog(int child, int its_errors, const std::filesystem::path& scratch) {
    if (uv_pipe(lifeline_.data(), 0, 0) != 0 || (id_ = fork()) != 0) return;
    setsid();
    close(lifeline_[1]);
    for (char nothing = 0; read(lifeline_[0], &nothing, 1) != 0;) continue;
    kill(-child, SIGTERM);
    pollfd hang_up{its_errors, 0, 0};
    poll(&hang_up, 1, 5000);
    std::error_code ignored;
    std::filesystem::remove_all(scratch, ignored);
    _exit(0);
  }
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  ~Watchdog() {
    if (id_ > 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
    std::ranges::for_each(lifeline_, close);
  }

 private:
  std::array<uv_file, 2> lifeline_{-1, -1};
  pid_t id_ = -1;
};

constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array ignored_signals{SIGPIPE, SIGXFSZ};

std::atomic<int> last_signal = 0;
std::atomic<void (*)()> note_signal = nullptr;
std::array<struct sigaction, NSIG> earlier_actions;

void handle(int signal, void (*handler)(int)) {
  sigaction(signal, nullptr, &earlier_actions[signal]);
  // A signal that is already ignored stays so, as nohup wants. SIGINT is the exception: shells ignore it in
  // every background job, where `kill -INT` should still work.
  if (earlier_actions[signal].sa_handler == SIG_IGN && signal != SIGINT) return;
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void run_on_large_stack(std::size_t bytes, const std::function<void(std::size_t)>& work) {
  LargeStack(bytes).run(work);
}

void catch_signals(void (*note)()) {
  note_signal = note;
  for (const int signal : stopping_signals)
    handle(signal, [](int which) { last_signal = which, note_signal.load()(); });
  for (const int signal : ignored_signals) handle(signal, SIG_IGN);
}

void release_signals() {
  for (const int signal : stopping_signals) sigaction(signal, &earlier_actions[signal], nullptr);
  for (const int signal : ignored_signals) sigaction(signal, &earlier_actions[signal], nullptr);
}

void die_of_signal() {
  std::signal(last_signal, SIG_DFL);
  kill(getpid(), last_signal);
}

bool try_lock(uv_file file) { return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

unsigned flags_for_child() { return UV_PROCESS_DETACHED; }

void kill_child(int id) { kill(-id, SIGKILL); }

std::shared_ptr<void> watch_over(int child, uv_os_fd_t its_errors, const std::filesystem::path& scratch) {
  return std::make_shared<Watchdog>(child, its_errors, scratch);
}

int run_in_place(const std::filesystem::path& program, const std::vector<std::string>& words) {
  execv(program.c_str(), as_pointers(words).data());
  cannot_start(program.string(), {errno, std::generic_category()});
}

bool has_graphics_processor() {
#ifdef __linux__
  return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 ||
         access("/dev/dxg", F_OK) == 0;
#else
  return true;
#endif
}

unsigned user_id() { return geteuid(); }

void prepare_console() {}

void keep_console_open() {}

}  // namespace retrace::platform

qb::Process qb::this_process() {
  return {
      [](std::span<void*> callers) noexcept { backtrace(callers.data(), static_cast<int>(callers.size())); },
      [](const void* address) {
        Dl_info object{};
        return dladdr(address, &object) != 0;
      }};
}
