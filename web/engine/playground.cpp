// The playground's verbs: run, measure, port, check and list, and keywords, which needs no file.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <retrace/interpreter/start.hpp>
#include <retrace/porter/port.hpp>

#include "measure/trials.hpp"
#include "measure/verdict.hpp"
#include "page.hpp"
#include "verbs.hpp"

namespace retrace::web {
namespace {

using qb::detail::bad_usage;

int list(const std::string& file) {
  const language::Listed listed = language::list_file(file);
  if (listed.error) return report(*listed.error), bad_usage;
  for (const std::string& line : listed.lines) fmt::print("{}\n", line);
  return 0;
}

val to_script(const Verdict::Remark& remark) {
  val lines = val::array();
  for (const QuotedLine& line : remark.lines) lines.call<void>("push", describe(line));
  val converted = web::to_script(remark.sentence);
  converted.set("lines", lines);
  return converted;
}

val to_script(const Verdict& verdict) {
  val topics = val::array();
  for (const auto& [name, remarks] : verdict.topics) {
    val topic = val::object();
    topic.set("name", name);
    topic.set("remarks", val::array());
    for (const Verdict::Remark& remark : remarks) topic["remarks"].call<void>("push", to_script(remark));
    topics.call<void>("push", topic);
  }
  val converted = val::object();
  converted.set("duration", web::to_script(verdict.duration));
  converted.set("topics", topics);
  return converted;
}

int measure(const language::Program& program, const std::vector<std::string>& words) {
  const lab::Subject subject = [&](const auto& runner) { return interpreter::hand_to(runner, program); };
  const auto parsed = lab::Trials::parse_options(subject, words[0], {words.begin() + 1, words.end()});
  if (const auto* status = std::get_if<qb::detail::ExitStatus>(&parsed)) return *status;
  lab::Trials trials(subject, std::get<lab::Options>(parsed));
  const auto failed = [](const Message& report) { page().call<void>("fail", web::to_script(report)); };
  if (const auto run = trials.measure(failed)) page().call<void>("judge", to_script(Verdict(words[0], *run)));
  return trials.exit_status();
}

}  // namespace

int obey(std::string_view verb, const std::vector<std::string>& words) {
  if (verb == "keywords") return fmt::print("{}\n", fmt::join(language::keywords(), " ")), 0;
  if (verb == "list") return list(words[0]);
  const language::Loaded loaded = load(words[0]);
  if (!loaded.program) return bad_usage;
  if (verb == "run") return interpreter::start(*loaded.program, words);
  if (verb == "measure") return measure(*loaded.program, words);
  if (verb == "port") fmt::print("{}", porter::port(*loaded.program));
  return 0;
}

}  // namespace retrace::web
