// Starting other programs. Nothing here goes through a shell. What cannot start throws a std::system_error.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::platform {

struct Outcome {
  bool succeeded = false;
  std::string output;  // standard output and error together, and any signal that ended it
};

// As a shell would: on the PATH, unless the name has a slash.
std::optional<std::filesystem::path> find_program(const std::string& name);

// Runs the command, in English, with `scratch` for its temporary files. However this process may be killed
// meanwhile, the command and all that it started end too, and `scratch` is removed. Call it before starting
// any thread.
Outcome run_child(const std::vector<std::string>& command, const std::filesystem::path& scratch,
                  const std::function<void()>& second_passed);

// A program that works on what it is fed, beside this one. Ctrl+C in the terminal does not reach it.
class FedChild {
 public:
  explicit FedChild(const std::vector<std::string>& command);
  FedChild(const FedChild&) = delete;
  FedChild& operator=(const FedChild&) = delete;
  // Kills it, unless it has finished.
  ~FedChild();

  // Waits while it is busy, but holds up no Ctrl+C: `finish` then sends the rest. False once it reads no
  // more.
  bool feed(std::string_view bytes);
  // Ends its input and waits for it. Call it once.
  Outcome finish();

 private:
  struct Descriptor {
    ~Descriptor();
    int number = -1;
  };

  bool send_some();

  std::string unread_;
  Descriptor input_;
  Descriptor output_;
  int id_ = 0;
};

// Turns this process into the program, whose argv is `words`.
[[noreturn]] void become(const std::filesystem::path& program, const std::vector<std::string>& words);

}  // namespace retrace::platform
