#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/machine.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/terminal.hpp>
#include <utility>

namespace retrace {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Time poll_interval = from_seconds(0.1);

bool write(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

bool is_closed(std::FILE* stream) { return std::ftell(stream) < 0 && errno == EBADF; }

}  // namespace

Terminal::Terminal(std::string program_name, bool headless, Time end)
    : program_name_(std::move(program_name)),
      copies_text_(headless),
      end_(end),
      next_progress_(headless && platform::standard_error_is_terminal() ? Clock::now() + 1s
                                                                        : Clock::time_point::max()),
      output_closed_(is_closed(stdout)),
      errors_closed_(is_closed(stderr)) {}

Terminal::~Terminal() {
  erase_progress();
  flush_output();
}

void Terminal::watch(Inputs& inputs, Observers& observers) {
  inputs_ = &inputs;
  observers.attach(*this);
}

void Terminal::keep_silent() {
  keep_quiet();
  errors_closed_ = true;
  next_progress_ = Clock::time_point::max();
}

Time Terminal::poll(const Machine& machine) {
  if (platform::interrupted()) inputs_->stop(Stop::interrupted);
  if (output_error_ != 0 || std::ferror(stdout) != 0) inputs_->stop(Stop::closed);
  if (next_progress_ != Clock::time_point::max() && Clock::now() >= next_progress_)
    show_progress(machine.now());
  return machine.now() + poll_interval;
}

void Terminal::printed(std::string_view cp437) {
  if (copies_text_ && !cp437.empty()) write_output(code_page::to_visible_utf8(cp437));
}

void Terminal::print_lines(std::string_view utf8) {
  if (line_open_) write_output("\n");
  write_output(utf8);
  flush_output();
}

void Terminal::write_output(std::string_view utf8) {
  if (output_error_ != 0) return;
  erase_progress();
  if (output_closed_) {
    output_error_ = EBADF;
  } else if (!write(stdout, utf8)) {
    output_error_ = errno;
  }
  line_open_ = !utf8.ends_with('\n');
}

void Terminal::warned(const Message& message) {
  if (warnings_.insert(message.str()).second) say("warning: " + message.str());
}

void Terminal::say(std::string_view message) {
  if (errors_closed_) return;
  erase_progress();
  flush_output();
  const bool shares_line = std::exchange(line_open_, false) && platform::standard_error_is_terminal();
  const std::string prefix = message.starts_with(program_name_ + ":") ? "" : program_name_ + ": ";
  write(stderr, fmt::format("{}{}{}\n", shares_line ? "\n" : "", prefix, message));
}

void Terminal::flush_output() {
  if (std::fflush(stdout) != 0 && output_error_ == 0) output_error_ = errno;
}

void Terminal::finish() {
  flush_output();
  if (output_error_ == 0 && std::ferror(stdout) == 0) return;
  throw HostError("cannot write standard output: " +
                  std::generic_category().message(output_error_ != 0 ? output_error_ : EIO));
}

// It saves and restores the cursor, so that a line that the program has begun goes on in its place.
void Terminal::show_progress(Time now) {
  next_progress_ = Clock::now() + 200ms;
  flush_output();
  const std::string limit = end_ == never ? "(Ctrl+C stops)" : fmt::format("of {:g}", to_seconds(end_));
  write(stderr, fmt::format("\0337 [{:.0f} virtual seconds {}]\033[K\0338", to_seconds(now), limit));
  progress_shown_ = true;
}

void Terminal::erase_progress() {
  if (std::exchange(progress_shown_, false)) write(stderr, "\033[K");
}

}  // namespace retrace
