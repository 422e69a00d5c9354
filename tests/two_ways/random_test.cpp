#include <fmt/format.h>

#include <fstream>
#include <retrace/language/interpreter.hpp>
#include <retrace/language/load.hpp>

#include "support/test_pc.hpp"
#include "two_ways/both_ways.hpp"
#include "two_ways/random_program.hpp"

namespace {

/// As in recorded.tsv: over all bytes but line ends, sum = (sum * 257 + byte) mod 1,000,000,007.
std::int64_t checksum(const std::string& bytes) {
  std::int64_t sum = 0;
  for (const unsigned char byte : bytes) {
    if (byte != '\r' && byte != '\n') sum = (sum * 257 + byte) % 1'000'000'007;
  }
  return sum;
}

}  // namespace

TEST_CASE("random programs give what QBasic gave") {
  std::ifstream recording(RETRACE_SOURCE_DIR "/tests/two_ways/recorded.tsv");
  int count = 0;
  std::int64_t expected = 0;
  for (unsigned seed = 0; recording >> seed >> expected; ++count) {
    CAPTURE(seed);
    const auto loaded =
        retrace::language::load_text(test::random_program(seed, test::Errors::resumed), "T.BAS");
    REQUIRE(loaded.program != nullptr);
    const test::ScratchFolder folder;
    retrace::interpreter::Interpreter interpreter(*loaded.program);
    const test::Pc pc(retrace::Adapter::ega, folder.path());
    CHECK_THROWS_AS(interpreter.run(), retrace::Stop);
    CHECK(checksum(folder.read("RESULT.TXT")) == expected);
  }
  CHECK(count == 200);
}

TEST_CASE("random programs run alike both ways") {
  using enum test::Errors;
  const auto errors = GENERATE(resumed, handled_at_a_label, untrapped);
  const unsigned seed = GENERATE(1, 2, 3, 4);
  CAPTURE(errors, seed);
  const auto outcome = test::run_both_ways(test::random_program(seed, errors));
  CHECK(outcome.status <= (errors == untrapped ? 1 : 0));
  CHECK(!(outcome.out + outcome.err).empty());
}
