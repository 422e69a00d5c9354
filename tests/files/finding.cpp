// Mounted folders, and the program's own folder standing in for the drive.
#include "core/advice.hpp"
#include "files/drive.hpp"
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
            .own_files = {folder / "game/G.BAS"}};
  }

  Runtime runtime{pc.machine, folder / "drive", surroundings()};
};

template <class Action>
std::string advice_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return detail::advice_for(error);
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
  CHDIR("A:\\");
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

TEST_CASE_METHOD(PcWithProgram, "What cannot be made on the drive is made in the program's folder") {
  folder.write("game/scores", "old");
  fs::create_directory(folder / "game/save");
  save("C:\\GAMES\\SAVE\\SCORES", "replaced");
  save("C:\\GAMES\\SAVE\\SLOT", "deep");
  detail::write_whole_file("C:\\GAMES\\PIC", "picture");
  MKDIR("C:\\GAMES\\NEW");
  save("PLAIN", "drive");
  CHECK(folder.read("game/scores") == "replaced\r\n");
  CHECK(folder.read("game/save/SLOT") == "deep\r\n");
  CHECK(folder.read("game/PIC") == "picture");
  CHECK(fs::is_directory(folder / "game/NEW"));
  CHECK(folder.read("drive/PLAIN") == "drive\r\n");
}

TEST_CASE_METHOD(PcWithProgram, "CHDIR to a missing folder goes to the program's") {
  fs::create_directory(folder / "game/data");
  CHDIR("C:\\GAMES\\DATA");
  save("A", "deep");
  CHDIR("C:\\GAMES");
  save("B", "top");
  CHECK(folder.read("game/data/A") == "deep\r\n");
  CHECK(folder.read("game/B") == "top\r\n");
}

TEST_CASE_METHOD(PcWithProgram, "The program's folder loses nothing to a guess") {
  folder.write("game/keep", "kept");
  CHECK(error_of([] { save("C:\\BACKUP\\G.BAS", "lost"); }) == 76);
  CHECK(error_of([] { KILL("C:\\TEMP\\*.*"); }) == 53);
  CHECK(error_of([] { KILL("C:\\TEMP\\KEEP"); }) == 53);
  CHECK(error_of([] { NAME("C:\\TEMP\\KEEP", "MOVED"); }) == 53);
  first_line("C:\\FROM\\KEEP");
  first_line("C:\\TO\\KEEP");
  CHECK(error_of([] { KILL("C:\\FROM\\KEEP"); }) == 53);
  first_line("G.BAS");
  CHECK(error_of([] { KILL("G.BAS"); }) == 53);
  CHDIR("C:\\TEMP");
  CHECK(error_of([] { KILL("*.*"); }) == 53);
  CHECK(error_of([] { KILL("KEEP"); }) == 53);
  CHECK(error_of([] { save("G.BAS", "lost"); }) == 76);
  CHECK(folder.read("game/keep") == "kept");
  CHECK(folder.read("game/G.BAS") == "game/G.BAS");
}

TEST_CASE_METHOD(PcWithProgram, "A program can replace its data file with a new one") {
  folder.write("game/data", "old");
  save("C:\\DB\\TEMP", (first_line("C:\\DB\\DATA") + "er").c_str());
  KILL("C:\\DB\\DATA");
  NAME("C:\\DB\\TEMP", "C:\\DB\\DATA");
  CHECK(folder.read("game/DATA") == "older\r\n");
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

TEST_CASE_METHOD(PcWithProgram, "A program that was told its file is missing does not start it afresh") {
  folder.write("game/scores", "best");
  ON_ERROR_GOTO(+[] {});
  CHECK(error_of([] { first_line("C:\\GAMES\\SCORES"); }) == 76);
  ON_ERROR_GOTO_0();
  CHECK(advice_of([] { save("C:\\GAMES\\SCORES", "none"); }).find("left alone") != std::string::npos);
  CHECK(folder.read("game/scores") == "best");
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
