// An exported page's engine only runs programs, and unpacks the zips of their saves.
#include "stack.hpp"
#include "window.hpp"

namespace retrace::web {

ExitStatus obey(std::string_view verb, const std::string& file) {
  if (verb == "unpack") return unpack(file);
  const language::Loaded loaded = load(file);
  if (!loaded.program) return bad_usage;
  runner::Run run(runner::interpreted(*loaded.program), options_for_window(), this_process());
  runner::Display display(run.observers());
  return play(run, display);
}

}  // namespace retrace::web
