// Whatever random programs do to a folder, `retrace undo` brings every byte, mode and date back.
#include <fmt/format.h>

#include <array>
#include <random>

#include "undo/drive.hpp"

namespace {

class FileProgram {
 public:
  explicit FileProgram(unsigned seed) : random_(seed) {}

  // It begins by changing an old file, so that there is always something to undo.
  std::string source(int statements) {
    std::string text =
        "OPEN \"FIRST.TXT\" FOR APPEND AS #1: PRINT #1, \"more\": CLOSE\n"
        "'$INCLUDE: 'QB.BI'\nDIM r AS RegType\nON ERROR GOTO Failed\n";
    for (int i = 0; i < statements; ++i) text += statement() + '\n';
    return text + "SYSTEM\nFailed: RESUME NEXT";
  }

 private:
  template <std::size_t count>
  const char* one_of(const std::array<const char*, count>& choices) {
    return choices[random_() % count];
  }

  // Few names, so that files, folders and links keep taking each other's places.
  std::string name() {
    constexpr std::array starts{"", "", "", "", "", "\\", "\\", "..\\", "D:", "\\M\\"};
    constexpr std::array parts{"A", "B", "C", "D", "L", "K"};
    std::string text = one_of(starts);
    while (random_() % 3 == 0) text += fmt::format("{}\\", one_of(parts));
    return text + one_of(parts);
  }

  std::string pattern() { return random_() % 5 == 0 ? name() + "\\?" : name(); }

  std::string statement() {
    const std::string one = name(), other = name(), several = pattern();
    const auto file = 1 + random_() % 3, number = 1 + random_() % 300;
    switch (random_() % 16) {
      case 0: return fmt::format(R"(CLOSE {0}: OPEN "{1}", {0}, "{2}")", file, "OARB"[number % 4], one);
      case 1: return fmt::format("PRINT #{}, {}", file, number);
      case 2: return fmt::format("n% = {1}: PUT #{0}, {1}, n%", file, number);
      case 3: return "CLOSE";
      case 4: return fmt::format(R"(KILL "{}")", several);
      case 5:
      case 6:
      case 7: return fmt::format(R"(NAME "{}" AS "{}")", one, other);
      case 8: return fmt::format(R"(MKDIR "{}")", one);
      case 9: return fmt::format(R"(KILL "{0}\?": RMDIR "{0}")", one);
      case 10: return fmt::format(R"(CHDIR "{}")", number % 2 == 0 ? one : "\\");
      case 11: return fmt::format(R"(BSAVE "{}.", 0, {})", one, number);
      case 12: return fmt::format(R"(SHELL "{} {} {}")", one_of(std::array{"COPY", "REN"}), several, other);
      case 13: return fmt::format(R"(SHELL "{}{}")", one_of(std::array{"DEL ", "ECHO x>", "DIR>>"}), several);
      default:
        // DOS creates, opens or deletes the file. Then it writes to the handle, or cuts the file, and closes
        // it.
        return fmt::format(
            R"(f$ = "{}" + CHR$(0): r.ax = {}: r.cx = 0: r.dx = SADD(f$): CALL INTERRUPT(&H21, r, r): )"
            "r.bx = r.ax OR 4: r.ax = &H4000: r.cx = {}: CALL INTERRUPT(&H21, r, r): "
            "r.ax = &H3E00: CALL INTERRUPT(&H21, r, r)",
            one, one_of(std::array{"&H3C00", "&H3D02", "&H4100"}), number % 3);
    }
  }

  std::mt19937 random_;
};

}  // namespace

TEST_CASE_METHOD(test::UndoDrive,
                 "Undoing random file programs, the last first, finds every byte as it was") {
  const unsigned seed = GENERATE(range(1U, 41U));
  CAPTURE(seed);
  for (const char* name :
       {"FIRST.TXT", "a", "B/a", "B/b/C", "B/b/d", "c/A", "c/K", "mounted/A", "mounted/b/b"})
    write(name, fmt::format("{} of {}\r\n", name, seed));
  REQUIRE(run("mkdir -m 750 D && ln -s B/a K && ln -s c L && ln B/b/d c/d && chmod 600 a && chmod 444 c/K && "
              "chmod 755 B/a && touch -d 1994-05-06 a B/a c/A") == 0);
  FileProgram programs(seed);
  std::vector<Snapshot> before;
  for (int i = 0; i < 3; ++i) {
    before.push_back(snapshot());
    run_basic(programs.source(150), "--mount 'C:\\M=mounted'");
    REQUIRE(snapshot() != before.back());
  }
  for (; !before.empty(); before.pop_back()) {
    REQUIRE(run("retrace undo") == 0);
    INFO(out);
    REQUIRE(snapshot() == before.back());
  }
  CHECK(run("retrace undo") == 1);
}
