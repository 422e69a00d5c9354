#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <deque>
#include <retrace/dos/uv_request.hpp>
#include <retrace/host/child.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/platform.hpp>
#include <span>
#include <sstream>

#include "platform/system.hpp"

namespace retrace::platform {

[[noreturn]] void cannot_start(const std::string& program, std::error_code error) {
  throw std::system_error(error, "cannot start " + program);
}

std::vector<char*> as_pointers(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const auto& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// A process that libuv runs.
class Child {
 public:
  Child() {
    uv_loop_init(&loop_);
    loop_.data = this;
    for (uv_pipe_t& pipe : pipes_) uv_pipe_init(&loop_, &pipe, 0);
    uv_timer_init(&loop_, &timer_);
  }

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    if (is_running_) kill_child(process_.pid);
    while (is_running_) wait(1000);
    uv_walk(
        &loop_, [](uv_handle_t* handle, void* /*unused*/) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  // With no settings, it inherits the environment.
  void start(const std::vector<std::string>& command, const std::vector<std::string>& settings = {},
             const std::string& folder = {}) {
    std::array<uv_stdio_container_t, 3> streams{};
    for (int i = 0; i < 3; ++i) {
      const int direction = i == 0 ? UV_READABLE_PIPE : UV_WRITABLE_PIPE;
      streams.at(i) = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | direction), {stream(i)}};
    }
    std::vector<char*> words = as_pointers(command), environment = as_pointers(settings);
    uv_process_options_t options{};
    options.exit_cb = note_exit;
    options.file = words[0];
    options.args = words.data();
    options.env = settings.empty() ? nullptr : environment.data();
    options.cwd = folder.empty() ? nullptr : folder.c_str();
    options.flags = flags_for_child();
    options.stdio_count = streams.size();
    options.stdio = streams.data();
    if (const int error = uv_spawn(&loop_, &process_, &options))
      cannot_start(command[0], dos::uv_error(error));
    is_running_ = true;
    for (const int output : {1, 2}) uv_read_start(stream(output), lend_buffer, note_output);
  }

  int id() const { return process_.pid; }
  bool is_running() const { return is_running_; }
  bool is_being_fed() const { return !writes_.empty(); }
  bool reads_no_more() const { return write_failed_; }

  uv_os_fd_t error_descriptor() {
    uv_os_fd_t descriptor{};
    uv_fileno(reinterpret_cast<uv_handle_t*>(stream(2)), &descriptor);
    return descriptor;
  }

  void feed(std::string_view bytes) {
    Write& write = writes_.emplace_back(Write{{}, std::string(bytes)});
    const uv_buf_t buffer = uv_buf_init(write.bytes.data(), static_cast<unsigned>(bytes.size()));
    if (uv_write(&write.request, stream(0), &buffer, 1, note_written) == 0) return;
    writes_.pop_back();
    write_failed_ = true;
  }

  // Waits for anything to happen. True if the time ran out.
  bool wait(std::uint64_t milliseconds) {
    if (uv_is_active(reinterpret_cast<uv_handle_t*>(&timer_)) == 0)
      uv_timer_start(
          &timer_, [](uv_timer_t* /*timer*/) {}, milliseconds, 0);
    uv_run(&loop_, UV_RUN_ONCE);
    return uv_is_active(reinterpret_cast<uv_handle_t*>(&timer_)) == 0;
  }

  Outcome finish(const std::function<void()>& second_passed) {
    uv_shutdown(&shutdown_, stream(0), nullptr);
    while (is_running_ || open_outputs_ > 0) {
      if (wait(1000)) second_passed();
    }
    return {succeeded_ && !write_failed_, output_ + signal_name_};
  }

 private:
  struct Write {
    uv_write_t request;
    std::string bytes;
  };

  static Child& of(const uv_loop_t* loop) { return *static_cast<Child*>(loop->data); }
  uv_stream_t* stream(int number) { return reinterpret_cast<uv_stream_t*>(&pipes_.at(number)); }

  static void note_exit(uv_process_t* process, std::int64_t status, int signal) {
    Child& child = of(process->loop);
    child.is_running_ = false;
    child.succeeded_ = status == 0 && signal == 0;
    if (signal != 0)
      child.signal_name_ = signal == SIGKILL ? "Killed\n" : fmt::format("Ended by signal {}\n", signal);
  }

  static void lend_buffer(uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* buffer) {
    auto& block = of(handle->loop).block_;
    *buffer = uv_buf_init(block.data(), static_cast<unsigned>(block.size()));
  }

  static void note_output(uv_stream_t* from, ssize_t count, const uv_buf_t* buffer) {
    constexpr std::size_t most_kept = 1 << 20;
    Child& child = of(from->loop);
    if (count < 0) --child.open_outputs_;
    if (count > 0 && child.output_.size() < most_kept) child.output_.append(buffer->base, count);
  }

  static void note_written(uv_write_t* request, int status) {
    Child& child = of(request->handle->loop);
    child.write_failed_ |= status != 0;
    child.writes_.pop_front();
  }

  uv_loop_t loop_{};
  uv_process_t process_{};
  std::array<uv_pipe_t, 3> pipes_{};
  uv_timer_t timer_{};
  uv_shutdown_t shutdown_{};
  std::array<char, 4096> block_{};
  std::deque<Write> writes_;
  std::string output_, signal_name_;
  int open_outputs_ = 2;
  bool is_running_ = false, succeeded_ = false, write_failed_ = false;
};

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const auto is_program = [](const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) && may_execute(file);
  };
  std::filesystem::path file = name;
  if (dos::host_is_windows && file.extension() != ".exe") file += ".exe";
  if (file.has_parent_path()) return is_program(file) ? std::optional(file) : std::nullopt;
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, dos::host_is_windows ? ';' : ':');) {
    if (is_program(folder / file)) return folder / file;
  }
  return std::nullopt;
}

Outcome run_child(const std::vector<std::string>& command, const std::filesystem::path& scratch,
                  const std::function<void()>& second_passed) {
  std::vector<std::string> settings{"LC_ALL=C", "TMPDIR=" + scratch.string()};
  uv_env_item_t* inherited = nullptr;
  int count = 0;
  uv_os_environ(&inherited, &count);
  for (const auto& [name, value] : std::span(inherited, count)) {
    if (std::string_view(name) != "LC_ALL" && std::string_view(name) != "TMPDIR")
      settings.push_back(fmt::format("{}={}", name, value));
  }
  uv_os_free_environ(inherited, count);
  Child child;
  child.start(command, settings);
  const auto watchdog = watch_over(child.id(), child.error_descriptor(), scratch);
  return child.finish(second_passed);
}

Outcome run_within(std::chrono::seconds limit, const std::vector<std::string>& command,
                   const std::filesystem::path& folder) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  Child child;
  child.start(command, {}, folder.string());
  while (child.is_running()) {
    if (interrupted() || std::chrono::steady_clock::now() > deadline)
      return {.output = {}, .was_too_slow = true};
    child.wait(100);
  }
  return child.finish([] {});
}

PipedChild::PipedChild(const std::vector<std::string>& command) : child_(std::make_unique<Child>()) {
  child_->start(command);
}

PipedChild::~PipedChild() = default;

bool PipedChild::feed(std::string_view bytes) {
  child_->feed(bytes);
  while (child_->is_being_fed() && !interrupted()) child_->wait(100);
  return !child_->reads_no_more();
}

Outcome PipedChild::finish() {
  constexpr std::size_t most_shown = 2000;  // the first complaints name the cause
  Outcome outcome = child_->finish([] {});
  outcome.output.resize(std::min(outcome.output.size(), most_shown));
  return outcome;
}

}  // namespace retrace::platform
