#include "trial_run.hpp"

#include <retrace/host/platform.hpp>
#include <retrace/host/run_program.hpp>
#include <retrace/host/terminal.hpp>
#include <retrace/runner/run.hpp>

#include "verbs.hpp"

namespace retrace::cli {

TrialRun::TrialRun(const language::Program& program, runner::Options options) {
  options.scratch = true;
  options.limit = from_seconds(10);
  options.setup.cpu = {};  // with a faster CPU the trial could take hours
  options.mounts = {{"C:", std::filesystem::absolute(program.files[0].name).parent_path()}};
  if (options.keys.empty())
    options.keys = "{wait 1}{enter}{wait 1} {wait 1}1{enter}{wait 1}{enter}{wait 1}1{enter}";

  const platform::SignalGuard signals;
  host::in_this_process(true, [&](const qb::Process& process) {
    Terminal terminal("retrace", true, options.limit);
    terminal.keep_silent();
    runner::Run run(runner::interpreted(program), options, process);
    terminal.watch(run.inputs(), run.observers());
    run.execute();
    opened = run.opened_files();
    sources = run.started_sources();
  });
  if (platform::interrupted()) throw Failure("interrupted; no file was written");
}

}  // namespace retrace::cli
