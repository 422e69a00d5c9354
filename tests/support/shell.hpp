// Runs the project's programs as a user would, from a shell in a scratch folder.
#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "support/scratch_folder.hpp"

namespace test {

class Shell : public ScratchFolder {
 public:
  // Gives the exit status. The programs of build/bin are on the PATH, there is no display, and what is kept
  // for `retrace undo` goes to `state`.
  int run(const std::string& command) {
    const ScratchFolder capture;
    const std::string line = "cd '" + path().string() +
                             "' && unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER" +
                             " && export XDG_STATE_HOME='" + state.path().string() + "'" +
                             " && PATH='" RETRACE_BIN_DIR "':$PATH && (" + command + ") </dev/null >'" +
                             (capture / "out").string() + "' 2>'" + (capture / "err").string() + "'";
    const int status = std::system(line.c_str());
    out = capture.read("out");
    err = capture.read("err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  ScratchFolder state;
  std::string out;
  std::string err;
};

}  // namespace test
