#include <fmt/core.h>

#include <cstdio>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/machine.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/terminal.hpp>
#include <utility>

namespace retrace {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Time poll_interval = from_seconds(0.1);

void write(std::FILE* stream, std::string_view text) { std::fwrite(text.data(), 1, text.size(), stream); }

}  // namespace

Terminal::Terminal(std::string program_name, bool headless, Time end)
    : program_name_(std::move(program_name)),
      headless_(headless),
      end_(end),
      next_progress_(headless && platform::standard_error_is_terminal() ? Clock::now() + 1s
                                                                        : Clock::time_point::max()) {}

Terminal::~Terminal() {
  erase_progress();
  std::fflush(stdout);
}

Time Terminal::poll(Machine& machine) {
  if (platform::interrupted()) machine.stop(Stop::interrupted);
  if (std::ferror(stdout) != 0) machine.stop(Stop::closed);
  if (next_progress_ != Clock::time_point::max() && Clock::now() >= next_progress_)
    show_progress(machine.now());
  return machine.now() + poll_interval;
}

void Terminal::printed(std::string_view cp437) {
  if (!headless_ || cp437.empty()) return;
  erase_progress();
  write(stdout, code_page::to_visible_utf8(cp437));
  line_open_ = !cp437.ends_with('\n');
}

void Terminal::warned(std::string_view message) { say(fmt::format("warning: {}", message)); }

void Terminal::say(std::string_view message) {
  erase_progress();
  std::fflush(stdout);
  const bool shares_line = std::exchange(line_open_, false) && platform::standard_error_is_terminal();
  const std::string prefix = message.starts_with(program_name_ + ":") ? "" : program_name_ + ": ";
  write(stderr, fmt::format("{}{}{}\n", shares_line ? "\n" : "", prefix, message));
}

// It saves and restores the cursor, so that a line that the program has begun goes on in its place.
void Terminal::show_progress(Time now) {
  next_progress_ = Clock::now() + 200ms;
  std::fflush(stdout);
  const std::string limit = end_ == never ? "(Ctrl+C stops)" : fmt::format("of {:g}", to_seconds(end_));
  write(stderr, fmt::format("\0337 [{:.0f} virtual seconds {}]\033[K\0338", to_seconds(now), limit));
  progress_shown_ = true;
}

void Terminal::erase_progress() {
  if (std::exchange(progress_shown_, false)) write(stderr, "\033[K");
}

}  // namespace retrace
