// However often observers wake, and whatever they ask to hear, a program computes the same.
#include <random>
#include <retrace/language/load.hpp>
#include <retrace/runner/run.hpp>

#include "support/catch.hpp"

namespace {

using namespace retrace;

struct Transcript : Host {
  void printed(std::string_view cp437) override { text += cp437; }

  std::string text;
};

// It wakes at random times, and turns the reports of statements and the scanning of frames on at random.
class Restless : public Host {
 public:
  Restless(Observers& observers, unsigned seed) : observers_(observers), random_(seed) {}

  Time poll(const Machine& machine) override {
    observers_.report_statements(random_() % 4 == 0, this);
    if (random_() % 100 == 0) observers_.scan_from(machine.now());
    observers_.card_now();
    return machine.now() + from_seconds(1e-6 * static_cast<double>(random_() % 3000));
  }

 private:
  Observers& observers_;
  std::mt19937 random_;
};

std::string output_of(const std::string& source, std::optional<unsigned> seed) {
  const auto loaded = language::load_text(source, "T.BAS");
  REQUIRE(loaded.program != nullptr);
  runner::Run run(runner::interpreted(*loaded.program),
                  {.limit = from_seconds(20), .keys = "{wait .7}a{wait .4}b"});
  Transcript transcript;
  run.observers().attach(transcript);
  Restless restless(run.observers(), seed.value_or(0));
  if (seed) run.observers().attach(restless);
  run.execute();
  REQUIRE((run.reason() == Stop::ended && !run.has_failed()));
  return transcript.text + " at " + std::to_string(run.observers().machine().now().count());
}

}  // namespace

TEST_CASE("observers cannot change a result") {
  const std::string source = GENERATE(
      // HLT, then RETF
      "c% = &HCBF4: DEF SEG = VARSEG(c%): t = TIMER\n"
      "DO: CALL ABSOLUTE(VARPTR(c%)): n = n + 1: LOOP UNTIL TIMER > t + 1.5: PRINT n",
      // The PIT is restarted, so the trap's time is no longer that of a tick.
      "FOR i = 1 TO 999: NEXT: OUT 67, 54: OUT 64, 0: OUT 64, 0: ON TIMER(1) GOSUB due: TIMER ON\n"
      "DO: n& = n& + 1: LOOP\ndue: PRINT n&",
      "ON PLAY(2) GOSUB low: PLAY ON: PLAY \"MB L16 CDEF\"\nDO: n& = n& + 1: LOOP\nlow: PRINT n&",
      "SLEEP: PRINT TIMER: WAIT 96, 16: PRINT INP(64); INP(&H3DA): SLEEP 1: PRINT INKEY$; INKEY$",
      "SCREEN 9: FOR i = 1 TO 99: SCREEN , , 0, i AND 1: WAIT &H3DA, 8: s = s + INP(&H3C2) + INP(64): NEXT: "
      "PRINT s");
  const std::string alone = output_of(source, std::nullopt);
  for (unsigned seed = 1; seed <= 5; ++seed) CHECK(output_of(source, seed) == alone);
}
