#include "trial_run.hpp"

#include <retrace/host/platform.hpp>
#include <retrace/interpreter/start.hpp>

#include "run_program.hpp"
#include "verbs.hpp"

namespace retrace::cli {

namespace fs = std::filesystem;

TrialRun::TrialRun(const language::Program& program, qb::detail::Options options) {
  constexpr Time length = from_seconds(10);
  const fs::path source = fs::absolute(program.files[0].name);
  options.headless = options.quiet = options.scratch = true;
  options.limit = length;
  options.setup.cpu = {};  // a faster one could take hours
  options.sources = {source};
  options.mounts = {{"C:", source.parent_path()}};
  if (options.keys.empty())
    options.keys = "{wait 1}{enter}{wait 1} {wait 1}1{enter}{wait 1}{enter}{wait 1}1{enter}";

  const qb::detail::Onlookers onlookers{
      .file_opened = [this](const fs::path& file) { opened.insert(file); },
      .ended = [this](std::span<const fs::path> files) { sources.insert(files.begin() + 1, files.end()); }};
  const auto run = [&](const auto& body, const qb::Defaults& defaults) {
    options.inspector = defaults.inspector;
    return run_program(options, body, onlookers);
  };
  const platform::SignalGuard signals;
  const platform::QuietErrors quiet;
  interpreter::hand_to(run, program);
  if (platform::interrupted()) throw Failure("interrupted; no file was written");
  sources.erase(fs::path());
}

}  // namespace retrace::cli
