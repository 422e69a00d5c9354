// Windows 10 of 2019 or later, where windows.manifest makes all narrow text UTF-8.
#include "platform/system.hpp"

#include <conio.h>
#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <codecvt>
#include <cstdio>
#include <retrace/dos/uv_request.hpp>
#include <retrace/host/child.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/runtime.hpp>

namespace retrace::platform {
namespace {

struct Fiber {
  const std::function<void(std::size_t)>& work;
  std::size_t bytes;
  void* caller;
  std::exception_ptr thrown{};
};

void WINAPI do_work(void* given) {
  Fiber& fiber = *static_cast<Fiber*>(given);
  __asm__ volatile("fninit");  // Windows would have the x87 round to 53 bits
  try {
    fiber.work(fiber.bytes);
  } catch (...) {
    fiber.thrown = std::current_exception();
  }
  SwitchToFiber(fiber.caller);
}

std::atomic<void (*)()> note_signal = nullptr;

BOOL WINAPI hear_console(DWORD event) {
  note_signal.load()();
  if (event >= CTRL_CLOSE_EVENT) Sleep(INFINITE);  // the process is ended as soon as this returns
  return TRUE;
}

// A program without a console of its own has no standard streams, unless they are redirected.
void open_stream(std::FILE* stream, const char* device, const char* mode) {
  if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
    if (std::freopen(GetConsoleCP() != 0 ? device : "NUL", mode, stream) == nullptr) return;
  }
  _setmode(_fileno(stream), _O_BINARY);
}

}  // namespace

void run_on_large_stack(std::size_t bytes, const std::function<void(std::size_t)>& work) {
  Fiber fiber{work, bytes, ConvertThreadToFiber(nullptr)};
  if (fiber.caller == nullptr) return work(1 << 20);  // it is on a fiber already
  void* callee = nullptr;
  while ((callee = CreateFiberEx(0, fiber.bytes, FIBER_FLAG_FLOAT_SWITCH, do_work, &fiber)) == nullptr) {
    fiber.bytes /= 2;
    if (fiber.bytes < (4 << 20))
      throw std::system_error(std::make_error_code(std::errc::not_enough_memory), "no room for a stack");
  }
  SwitchToFiber(callee);
  DeleteFiber(callee);
  ConvertFiberToThread();
  if (fiber.thrown) std::rethrow_exception(fiber.thrown);
}

void catch_signals(void (*note)()) {
  note_signal = note;
  SetConsoleCtrlHandler(hear_console, TRUE);
}

void release_signals() { SetConsoleCtrlHandler(hear_console, FALSE); }

void die_of_signal() { TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT); }

// Windows keeps others from a locked byte, so this one lies far past the end.
bool try_lock(uv_file file) {
  return LockFile(uv_get_osfhandle(file), 0, MAXLONG, 1, 0) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

unsigned flags_for_child() { return UV_PROCESS_WINDOWS_HIDE_CONSOLE; }

void kill_child(int id) { uv_kill(id, SIGKILL); }

// libuv puts each child into a job, which ends with this process.
std::shared_ptr<void> watch_over(int /*child*/, uv_os_fd_t /*its_errors*/,
                                 const std::filesystem::path& /*scratch*/) {
  return nullptr;
}

int run_in_place(const std::filesystem::path& program, const std::vector<std::string>& words) {
  const SignalGuard leaves_ctrl_c_to_child;
  uv_stdio_container_t streams[3];
  for (int i = 0; i < 3; ++i) streams[i].flags = UV_INHERIT_FD, streams[i].data.fd = i;
  const std::string file = program.string();
  std::vector<char*> arguments = as_pointers(words);
  static uv_process_t process;
  static int status;
  uv_process_options_t options{};
  options.exit_cb = [](uv_process_t* /*process*/, std::int64_t code, int /*signal*/) {
    status = static_cast<int>(code);
  };
  options.file = file.c_str();
  options.args = arguments.data();
  options.stdio_count = 3;
  options.stdio = streams;
  if (const int error = uv_spawn(uv_default_loop(), &process, &options))
    cannot_start(file, dos::uv_error(error));
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
  return status;
}

bool has_graphics_processor() { return true; }

unsigned user_id() { return 0; }

void prepare_console() {
  if (GetStdHandle(STD_ERROR_HANDLE) == nullptr) AttachConsole(ATTACH_PARENT_PROCESS);
  open_stream(stdin, "CONIN$", "r");
  open_stream(stdout, "CONOUT$", "w");
  open_stream(stderr, "CONOUT$", "w");
  static const UINT earlier_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { std::fflush(stdout), SetConsoleOutputCP(earlier_code_page); });
  if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0)
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void keep_console_open() {
  DWORD users[2];
  if (GetConsoleProcessList(users, 2) != 1 || uv_guess_handle(0) != UV_TTY || !standard_error_is_terminal())
    return;
  std::fflush(stdout);
  std::fputs("\nPress a key to close this window.", stderr);
  _getch();
}

}  // namespace retrace::platform

// Debian 12's libstdc++ reads a narrow path as Latin-1, though it writes one as UTF-8 (GCC's bug 95048).
// cmake/Windows.cmake has the linker put this in the place of codecvt<wchar_t, char>::do_in.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}

// There is no line table to look callers up in.
qb::Process qb::this_process() {
  return {.has_static_storage = [](const void* address) {
    MEMORY_BASIC_INFORMATION region{};
    return VirtualQuery(address, &region, sizeof region) != 0 && region.Type == MEM_IMAGE;
  }};
}
