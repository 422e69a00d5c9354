#include "job.hpp"

// The words are a verb and a file.
int main(int /*argc*/, char** argv) {
  return retrace::web::do_job([argv] { return retrace::web::obey(argv[1], argv[2]); });
}
