#include <fmt/format.h>

#include "job.hpp"
#include "page.hpp"

// The words are a verb and a file.
int main(int /*argc*/, char** argv) {
  int status = retrace::web::bad_usage;
  try {
    status = retrace::web::obey(argv[1], argv[2]);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
  }
  std::fflush(stdout);
  retrace::web::page().call<void>("exit", status);  // once it has slept, nobody hears what main returns
}
