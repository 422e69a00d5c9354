// GW-BASIC 3.20 saved one program in its three forms, ran it, and wrote dialect.expected.
#include <retrace/language/load.hpp>

#include "two_ways/both_ways.hpp"

namespace {

const std::string gw_folder = RETRACE_SOURCE_DIR "/tests/gw/";

std::string without_end_mark(std::string bytes) {
  std::erase(bytes, '\x1A');
  return bytes;
}

}  // namespace

TEST_CASE("tokenised and protected files list as GW-BASIC lists them") {
  const std::string name = GENERATE("tokenised.bin", "protected.bin");
  const auto listing = retrace::language::list_file(gw_folder + "dialect.bas").lines;
  CHECK(listing.size() == 20);
  CHECK(retrace::language::list_file(gw_folder + name).lines == listing);
}

TEST_CASE("a program that QBasic refuses gives what GW-BASIC gave, interpreted and compiled") {
  const auto outcome = test::run_both_ways(test::bytes_of(gw_folder + "protected.bin"));
  CHECK(outcome.status == 0);
  CHECK(outcome.result == without_end_mark(test::bytes_of(gw_folder + "dialect.expected")));
  CHECK_CONTAINS(outcome.err, "an error only when it is reached");
}

TEST_CASE_METHOD(test::Shell, "a wrong line stops a numbered program when it is reached, with its cause") {
  write("A.BAS", "10 SOUND ON: BEEP ON: CLEAR , 30000, 500: PRINT \"reached\"\n20 X = USR(1)\n");
  CHECK(run("retrace run A.BAS --headless") == 1);
  CHECK_CONTAINS(out, "reached");
  CHECK_CONTAINS(err, "A.BAS:2: error 73");
  CHECK_CONTAINS(err, "lack GW-BASIC's USR");
}

TEST_CASE_METHOD(test::Shell, "a program with lines that have no number stays QBasic's") {
  write("A.BAS", "10 PRINT \"reached\"\nEND\nPRINT PRINT\n");
  CHECK(run("retrace run A.BAS --headless") != 0);
  CHECK(out.empty());
}
