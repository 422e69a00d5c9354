// What neither C++ nor libuv does alike everywhere. host/systems/ has one file for each system, which defines
// these, `qb::this_process`, and the functions that the public headers mark as the system's.
#pragma once

#include <uv.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace retrace::platform {

/// Runs the work on this thread, with a stack as deep as BASIC's limits need: an unoptimised port takes some
/// hundred bytes for each line of a function, again at each GOSUB. Only the pages that it touches take
/// memory. If the system will not set so much aside it gets less; the work is told how much. What it throws
/// is passed on.
void run_on_large_stack(std::size_t bytes, const std::function<void(std::size_t bytes)>& work);

/// `note` hears of Ctrl+C and of requests to end, in a signal handler or on another thread.
void catch_signals(void (*note)());
void release_signals();
/// As the last such signal would have.
void die_of_signal();

/// False while another process has locked the file. The lock hinders nobody from reading or writing.
bool try_lock(uv_file file);

/// With these, Ctrl+C in the terminal does not reach a child.
unsigned flags_for_child();
/// And all that it has started.
void kill_child(int id);
/// While the result lives, the child ends if this process is killed.
std::shared_ptr<void> watch_over(int child, uv_os_fd_t its_errors, const std::filesystem::path& scratch);

/// As an argv, which lives as long as the words.
std::vector<char*> as_pointers(const std::vector<std::string>& words);
[[noreturn]] void cannot_start(const std::string& program, std::error_code error);

}  // namespace retrace::platform
