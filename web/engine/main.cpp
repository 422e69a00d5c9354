// The engine's command line: run, measure, port, check or list, then a file, then any program's options.
// `keywords` needs no file.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <retrace/interpreter/start.hpp>
#include <retrace/language/load.hpp>
#include <retrace/porter/port.hpp>

#include "measure/trials.hpp"
#include "measure/verdict.hpp"
#include "page.hpp"

namespace retrace::web {
namespace {

using qb::detail::bad_usage;

void report(const language::Diagnostic& diagnostic) {
  val problem = val::object();
  problem.set("file", diagnostic.file);
  problem.set("line", diagnostic.line);
  problem.set("column", diagnostic.column);
  problem.set("message", diagnostic.message);
  problem.set("isWarning", diagnostic.is_warning);
  page().call<void>("complain", problem);
}

int list(const std::string& file) {
  const language::Listed listed = language::list_file(file);
  if (listed.error) return report(*listed.error), bad_usage;
  for (const std::string& line : listed.lines) fmt::print("{}\n", line);
  return 0;
}

int measure(const language::Program& program, const std::vector<std::string>& words) {
  const lab::Subject subject = [&](const auto& runner) { return interpreter::hand_to(runner, program); };
  const auto parsed = lab::Trials::parse_options(subject, words[0], {words.begin() + 1, words.end()});
  if (const auto* status = std::get_if<qb::detail::ExitStatus>(&parsed)) return *status;
  lab::Trials trials(subject, std::get<lab::Options>(parsed));
  if (const auto run = trials.measure()) fmt::print("{}", Verdict(words[0], *run).text());
  return trials.exit_status();
}

int obey(std::string_view verb, const std::vector<std::string>& words) {
  if (verb == "keywords") return fmt::print("{}\n", fmt::join(language::keywords(), " ")), 0;
  if (verb == "list") return list(words[0]);
  const language::Loaded loaded = language::load_file(words[0]);
  for (const auto& each : loaded.diagnostics) report(each);
  if (!loaded.program) return bad_usage;
  if (verb == "run") return interpreter::start(*loaded.program, words);
  if (verb == "measure") return measure(*loaded.program, words);
  if (verb == "port") fmt::print("{}", porter::port(*loaded.program));
  return 0;
}

}  // namespace
}  // namespace retrace::web

int main(int argc, char** argv) {
  int status = qb::detail::bad_usage;
  try {
    status = retrace::web::obey(argv[1], {argv + 2, argv + argc});
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
  }
  std::fflush(stdout);
  retrace::web::page().call<void>("exit", status);  // once it has slept, nobody hears what main returns
}
