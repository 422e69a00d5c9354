// Starting other programs. Nothing here goes through a shell. What cannot start throws a std::system_error.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::platform {

struct Outcome {
  bool succeeded = false;
  std::string output;  // standard output and error together, and any signal that ended it
  bool was_too_slow = false;
};

// As a shell would: on the PATH, unless the name has a slash.
std::optional<std::filesystem::path> find_program(const std::string& name);

// Runs the command with English messages, and with `scratch` for its temporary files. If this process is
// killed meanwhile, the command and all that it started end too, and `scratch` is removed. Call it before
// starting any thread.
Outcome run_child(const std::vector<std::string>& command, const std::filesystem::path& scratch,
                  const std::function<void()>& second_passed);

// Runs the command in that folder, and kills it when its time is up or at Ctrl+C. Several threads may do so
// at once.
Outcome run_within(std::chrono::seconds limit, const std::vector<std::string>& command,
                   const std::filesystem::path& folder);

class Child;

// A program that runs beside this one and reads its standard input from a pipe. Ctrl+C in the terminal does
// not reach it. It needs a SignalGuard, or writing to one that has died would end this process too.
class PipedChild {
 public:
  explicit PipedChild(const std::vector<std::string>& command);
  PipedChild(const PipedChild&) = delete;
  PipedChild& operator=(const PipedChild&) = delete;
  // Kills it, unless it has finished.
  ~PipedChild();

  // Waits while the program is busy. At Ctrl+C it returns early, and `finish` sends the rest. Returns false
  // once the program has stopped reading.
  bool feed(std::string_view bytes);
  // Ends its input and waits for it. Call it once.
  Outcome finish();

 private:
  std::unique_ptr<Child> child_;
};

// Runs the program in the place of this process, with `words` as its argv. Where the system cannot do that,
// this waits for it and gives its exit status. It is the system's.
int run_in_place(const std::filesystem::path& program, const std::vector<std::string>& words);

}  // namespace retrace::platform
