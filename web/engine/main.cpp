#include <fmt/format.h>

#include "command_line.hpp"
#include "page.hpp"
#include "verbs.hpp"

namespace retrace::web {

void report(const language::Diagnostic& diagnostic) {
  val problem = val::object();
  problem.set("file", diagnostic.file);
  problem.set("line", diagnostic.line);
  problem.set("column", diagnostic.column);
  problem.set("message", diagnostic.message);
  problem.set("isWarning", diagnostic.is_warning);
  page().call<void>("complain", problem);
}

language::Loaded load(const std::string& file) {
  language::Loaded loaded = language::load_file(file);
  for (const auto& each : loaded.diagnostics) report(each);
  return loaded;
}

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
