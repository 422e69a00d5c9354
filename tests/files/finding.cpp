// Mounted folders, and the program's own folder standing in for the drive.
#include <retrace/runtime/advice.hpp>
#include "files/disk_file.hpp"
#include "helpers.hpp"

using namespace qb;
using test::error_of;
using test::PcWithDrive;
namespace fs = std::filesystem;

namespace {

// The program is game/G.BAS. C:\OLD\QB is the folder qb, and A: is floppy.
struct PcWithProgram : PcWithDrive {
  Surroundings surroundings() const {
    for (const char* name : {"game/G.BAS", "qb/q.dat", "floppy/f.dat"}) folder.write(name, name);
    return {.environment = {},
            .mounts = {{"c:\\old\\qb\\", folder / "qb"}, {"A:", folder / "floppy"}},
            .own_folder = folder / "game"};
  }

  Runtime runtime{pc.machine, folder / "drive", surroundings()};
};

template <class Action>
std::string advice_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return detail::advice_for(error).str();
  }
  return "";
}

}  // namespace

TEST_CASE_METHOD(PcWithProgram, "A mounted folder is reached by any spelling of its DOS name") {
  for (const char* name : {"C:\\OLD\\QB\\Q.DAT", "old/qb/q.dat", "d:\\old\\x\\..\\qb\\q.dat"}) {
    CHECK(first_line(name) == "qb/q.dat");
  }
  CHECK(first_line("a:f.dat") == "floppy/f.dat");
  CHDIR("OLD");
  CHDIR("QB");
  save("new", "mounted");
  save("..\\..\\new", "drive");
  SHELL("A:");
  save("\\new", "floppy");
  CHECK(folder.read("qb/NEW") == "mounted\r\n");
  CHECK(folder.read("drive/NEW") == "drive\r\n");
  CHECK(folder.read("floppy/NEW") == "floppy\r\n");
  CHECK(pc.warnings.empty());
}

TEST_CASE_METHOD(PcWithProgram,
                 "Nothing leads out of a mounted folder or the program's own, or removes one") {
  fs::create_symlink("../secret.txt", folder / "qb/link");
  fs::create_symlink("../secret.txt", folder / "game/link");
  for (const char* name : {"\\old\\qb\\link", "\\old\\qb\\..\\secret.txt", "a:..\\secret.txt", "link",
                           "x\\..\\..\\secret.txt"}) {
    CAPTURE(name);
    CHECK(error_of([&] { first_line(name); }) != 0);
  }
  KILL("\\old\\qb\\*.*");
  fs::remove(folder / "qb/link");
  CHECK(error_of([] { RMDIR("\\old\\qb"); }) == 75);
  CHECK(error_of([] { NAME("\\old\\qb", "\\moved"); }) == 75);
  CHECK(fs::is_empty(folder / "qb"));
}

TEST_CASE_METHOD(PcWithProgram, "A missing file is the longest tail of its path in the program's folder") {
  folder.write("game/x.dat", "short");
  folder.write("game/data/X.dat", "long");
  folder.write("game/both", "own");
  folder.write("drive/both", "drive");
  CHECK(first_line("both") == "drive");
  CHECK(pc.warnings.empty());
  CHECK(first_line("C:\\GAMES\\DATA\\X.DAT") == "long");
  CHECK(first_line("D:\\GAMES\\X.DAT") == "short");
  CHECK(first_line("x.dat") == "short");
  CHECK(detail::read_whole_file("e:data\\x.dat") == "long");
  FILES("C:\\GAMES\\DATA\\*.DAT");
  CHECK(pc.transcript.starts_with("C:\\\nX       .DAT"));
  CHECK(pc.warnings.size() == 1);
  CHECK(error_of([] { first_line("C:\\GAMES\\NONE"); }) == 76);
  CHECK(error_of([] { first_line("NONE"); }) == 53);
}

TEST_CASE_METHOD(PcWithProgram, "A backup to a missing drive or folder is a file of its own") {
  const auto [name, place] = GENERATE(table<std::string, std::string>({
      {"B:ADDR.DAT", "B/ADDR.DAT"},
      {"C:\\BACKUP\\ADDR.DAT", "C/BACKUP/ADDR.DAT"},
      {"D:\\My Files\\addr.dat", "D/MY FILES/ADDR.DAT"},
  }));
  folder.write("drive/addr.dat", "drive");
  folder.write("game/addr.dat", "own");
  save(name.c_str(), "backup");
  CHECK(first_line(name.c_str()) == "backup");
  CHECK(first_line("C:ADDR.DAT") == "drive");
  CHECK(folder.read("drive/RETRACE-DRIVES/" + place) == "backup\r\n");
  CHECK(folder.read("game/addr.dat") == "own");
  REQUIRE(pc.warnings.size() == 1);
  CHECK_CONTAINS(pc.warnings[0], place);
}

TEST_CASE_METHOD(PcWithProgram, "A stand-in is copied at the first write, and both file numbers see that") {
  const char* name = GENERATE("D:CARDS", "C:\\GAMES\\DECK", "DECK");
  folder.write("drive/cards", "abcd");
  folder.write("game/deck", "abcd");
  String text = "??";
  OPEN(name, FOR_BINARY, 1);
  OPEN(name, FOR_BINARY, 2);
  GET(1, 3, text);
  CHECK(std::distance(fs::directory_iterator(folder / "drive"), {}) == 1);
  PUT(1, 1, text);
  CHECK(INPUT_CHARS(4, 2) == "cdcd");
  CHECK(folder.read("drive/cards") + folder.read("game/deck") == "abcdabcd");
}

TEST_CASE_METHOD(PcWithProgram, "A new file in a folder that exists starts empty") {
  folder.write("game/cards", "own");
  MKDIR("SAVES");
  OPEN("SAVES\\CARDS", FOR_BINARY, 1);
  CHECK(LOF(1) == 0);
}

TEST_CASE_METHOD(PcWithProgram, "A file that is being rewritten does not stand in for its backup") {
  folder.write("drive/addr.dat", "drive");
  OPEN("ADDR.DAT", FOR_OUTPUT, 1);
  CHECK(error_of([] { OPEN("B:ADDR.DAT", FOR_INPUT, 2); }) == 55);
}

TEST_CASE_METHOD(PcWithProgram, "Each drive has its own current folder") {
  folder.write("drive/x/a", "in x");
  folder.write("drive/a", "on top");
  CHDIR("D:\\X");
  CHECK(first_line("A") == "on top");
  CHECK(first_line("D:A") == "in x");
  CHDIR("X");
  SHELL("A:");
  CHECK(first_line("F.DAT") == "floppy/f.dat");
  CHECK(first_line("C:A") == "in x");
}

TEST_CASE_METHOD(PcWithProgram,
                 "A missing folder that CHDIR has entered shows the program's files and its own") {
  folder.write("game/data/level", "own");
  CHDIR("C:\\GAMES\\DATA");
  ON_ERROR_GOTO(+[] {});
  CHECK(first_line("LEVEL") == "own");
  save("SCORE", "new");
  FILES();
  CHECK(pc.transcript.starts_with("C:\\GAMES\\DATA\nLEVEL             SCORE "));
  CHECK(folder.read("drive/RETRACE-DRIVES/C/GAMES/DATA/SCORE") == "new\r\n");
}

TEST_CASE_METHOD(PcWithProgram,
                 "A game that saved to its author's folder finds the save and its data next time") {
  folder.write("game/scores", "first");
  folder.write("game/level", "own");
  save("C:\\GAMES\\SCORES", "second");
  const Runtime next_time(pc.machine, folder / "drive", surroundings());
  ON_ERROR_GOTO(+[] {});
  CHECK(first_line("C:\\GAMES\\SCORES") == "second");
  OPEN("C:\\GAMES\\LEVEL", FOR_RANDOM, 1);
  CHECK(LOF(1) == 3);
}

TEST_CASE_METHOD(PcWithProgram, "No stand-in is ever deleted") {
  folder.write("game/keep", "kept");
  folder.write("drive/a.dat", "kept");
  for (const char* name : {"C:\\TEMP\\*.*", "C:\\TEMP\\KEEP", "B:A.DAT", "B:*.*"})
    CHECK(error_of([&] { KILL(name); }) == 53);
  CHECK(error_of([] { NAME("C:\\OLD\\KEEP", "MOVED"); }) == 53);
  SHELL("DEL B:*.DAT");
  SHELL("REN D:A.DAT B.DAT");
  CHDIR("C:\\TEMP");
  CHECK(error_of([] { KILL("*.*"); }) == 53);
  CHECK(folder.read("game/keep") + folder.read("drive/a.dat") == "keptkept");
}

TEST_CASE_METHOD(PcWithProgram, "A program can replace a data file that has a stand-in") {
  folder.write("game/data", "old");
  save("C:\\DB\\TEMP", (first_line("C:\\DB\\DATA") + "er").c_str());
  GENERATE(true, false) ? KILL("C:\\DB\\DATA") : NAME("C:\\DB\\DATA", "C:\\DB\\DATA.BAK");
  CHECK(error_of([] { first_line("C:\\DB\\DATA"); }) == 53);
  NAME("C:\\DB\\TEMP", "C:\\DB\\DATA");
  CHECK(first_line("C:\\DB\\DATA") == "older");
  CHECK(folder.read("game/data") == "old");
}

TEST_CASE_METHOD(PcWithProgram, "A link in the place of RETRACE-DRIVES does not lead off the drive") {
  fs::create_directory_symlink("../qb", folder / "drive/RETRACE-DRIVES");
  CHECK(error_of([] { save("B:X", "lost"); }) == 76);
  CHECK(!fs::exists(folder / "qb/B"));
}

TEST_CASE_METHOD(PcWithProgram, "A program that traps the error still gets it") {
  folder.write("game/x.dat", "own");
  ON_ERROR_GOTO(+[] {});
  CHECK(error_of([] { first_line("X.DAT"); }) == 53);
  CHECK(error_of([] { first_line("C:\\GAMES\\X.DAT"); }) == 76);
  CHECK(error_of([] { save("C:\\GAMES\\X.DAT", "new"); }) == 76);
  CHECK(error_of([] { CHDIR("C:\\GAMES"); }) == 76);
  CHECK(pc.warnings.empty());
}

TEST_CASE_METHOD(PcWithDrive, "An error of an open file names it") {
  folder.write("drive/short.txt", "");
  OPEN("SHORT.TXT", FOR_INPUT, 1);
  OPEN("CARDS", FOR_RANDOM, 2, 4);
  String text;
  CHECK(advice_of([&] { LINE_INPUT_FILE(1, text); }).ends_with("drive/short.txt"));
  CHECK(advice_of([] { PUT(1); }).ends_with("drive/short.txt"));
  CHECK(advice_of([] { KILL("short.txt"); }).ends_with("drive/short.txt"));
  CHECK(advice_of([&] { FIELD(2, 5, text); }).ends_with("drive/CARDS"));
  CHECK(advice_of([] { LOF(3); }).ends_with("#3"));
}
