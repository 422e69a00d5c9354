#include "platform/stack.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <system_error>

namespace retrace::platform {
namespace {

class Stack {
 public:
  explicit Stack(std::size_t wanted) : bytes(wanted) {
    rlimit address_space{};
    if (getrlimit(RLIMIT_AS, &address_space) == 0)
      bytes = std::min<rlim_t>(bytes, address_space.rlim_cur / 4);
    constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK;
    while ((start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, flags, -1, 0)) == MAP_FAILED) {
      if ((bytes /= 2) < 4 * guard)
        throw std::system_error(errno, std::generic_category(), "no room for a stack");
    }
    madvise(start, bytes, MADV_NOHUGEPAGE);
    mprotect(start, guard, PROT_NONE);
  }
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack() { munmap(start, bytes); }

  static constexpr std::size_t guard = 1 << 20;
  std::size_t bytes;
  void* start;
};

}  // namespace

void run_on_large_stack(std::size_t bytes, const std::function<void(std::size_t)>& work) {
  const Stack stack(bytes);
  // Signals must go to the thread that may be waiting in a system call.
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  std::packaged_task<void()> task([&] {
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    work(stack.bytes - Stack::guard);
  });
  auto outcome = task.get_future();

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack.start, stack.bytes);
  pthread_t thread{};
  const auto begin = [](void* given) -> void* { return (*static_cast<decltype(task)*>(given))(), nullptr; };
  const int failure = pthread_create(&thread, &attributes, begin, &task);
  pthread_attr_destroy(&attributes);
  if (failure == 0) pthread_join(thread, nullptr);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot start a thread");
  outcome.get();
}

}  // namespace retrace::platform
