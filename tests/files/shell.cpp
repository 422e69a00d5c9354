// tests/suites/dos.bas holds the common cases to a recording.
#include "helpers.hpp"

using namespace qb;
namespace fs = std::filesystem;

namespace {

struct PcWithFiles : test::PcWithDrive {
  PcWithFiles() {
    folder.write("drive/b.txt", "bee\r\n\x1Ahidden");
    folder.write("drive/a.txt", "ant\r\n");
    folder.write("drive/sub/c.dat", "cat");
    test::backdate(folder);
  }

  // What the command puts on the screen.
  std::string shown(const std::string& command) {
    pc.transcript.clear();
    SHELL(command.c_str());
    PRINT << "$";
    std::string text = pc.transcript.substr(0, pc.transcript.rfind('$'));
    return text.erase(0, text.find_first_not_of('\n'));
  }

  std::string redirected(const std::string& command) {
    SHELL((command + ">\\SUB\\OUT").c_str());
    std::string text = folder.read("drive/sub/OUT");
    KILL("\\SUB\\OUT");
    return text;
  }

  bool has(const std::string& name) const { return fs::exists(folder / ("drive/" + name)); }
};

}  // namespace

TEST_CASE_METHOD(PcWithFiles, "SHELL starts no program, and warns once") {
  const std::string command = "touch " + (folder / "ran").string();
  CHECK(shown(command) == "Bad command or file name\n");
  CHECK(shown("type a.txt | sort") == "Bad command or file name\n");
  CHECK(pc.warnings.size() == 1);
  CHECK(outside_untouched());
}

TEST_CASE_METHOD(PcWithFiles, "DIR has DOS's columns") {
  SHELL("echo ant>a.txt");
  CHECK(redirected("dir *.txt") ==
        "\r\n Volume in drive C has no label\r\n Directory of C:\\\r\n\r\n"
        "A        TXT         5 01-01-00  12:00p\r\n"
        "B        TXT        12 03-14-97   9:05p\r\n"
        "        2 file(s)         17 bytes\r\n"
        "                   262111744 bytes free\r\n");
  CHECK_CONTAINS(redirected("dir"), "\nSUB          <DIR>     01-01-80  12:00a\r\n");
  CHECK_CONTAINS(redirected("dir/w sub"),
                 "C:\\SUB\r\n\r\n[.]             [..]            C.DAT           OUT\r\n");
}

TEST_CASE_METHOD(PcWithFiles, "DIR /S goes through each folder once") {
  fs::create_directory_symlink("..", folder / "drive/sub/up");
  CHECK(shown("dir /s /b /a:-d") == "C:\\A.TXT\nC:\\B.TXT\nC:\\SUB\\C.DAT\n");
  CHECK_CONTAINS(redirected("dir /s *.dat"),
                 "label\r\n\r\nDirectory of C:\\SUB\r\n\r\nC        DAT         3 03-14-97   9:05p\r\n"
                 "        1 file(s)          3 bytes\r\n\r\nTotal files listed:\r\n        1 file(s)");
}

TEST_CASE_METHOD(PcWithFiles, "DIR picks and sorts") {
  CHECK(shown("DIR/B/ON") == "A.TXT\nB.TXT\nSUB\n");
  CHECK(shown("dir /b /o:-s /a:-d /l") == "b.txt\na.txt\n");
  CHECK(shown("dir /ad/b") == "SUB\n");
  CHECK(shown("dir a /b") == "A.TXT\n");
  CHECK(shown("dir /b *.") == "SUB\n");
  CHECK(shown("dir /b *.bas") == "File not found\n");
  CHECK(shown("dir /b lost\\*.*") == "Path not found\n");
  CHECK(shown("dir /q") == "Invalid switch - /Q\n");
}

TEST_CASE_METHOD(PcWithFiles, "COPY joins files as text, unless told otherwise") {
  SHELL("copy b.txt+a.txt text");
  SHELL("copy /b b.txt + a.txt bytes");
  SHELL("copy a.txt+sub\\c.dat");
  CHECK(folder.read("drive/TEXT") == "bee\r\nant\r\n\x1A");
  CHECK(folder.read("drive/BYTES") == "bee\r\n\x1Ahiddenant\r\n");
  CHECK(folder.read("drive/a.txt") == "ant\r\ncat\x1A");
}

TEST_CASE_METHOD(PcWithFiles, "COPY and REN fill in wildcards, and lose nothing") {
  CHECK(shown("copy *.txt sub\\?2.bak") == "A.TXT\nB.TXT\n        2 file(s) copied\n");
  CHECK(folder.read("drive/sub/A2.BAK") == "ant\r\n");
  SHELL("ren sub\\*.bak *.old");
  CHECK(shown("dir/b sub") == "A2.OLD\nB2.OLD\nC.DAT\n");
  CHECK(shown("ren a.txt b.txt") == "Duplicate file name or file not found\n");
  CHECK(shown("copy a.txt") == "File cannot be copied onto itself\n");
  CHECK(shown("copy lost a.txt") == "File not found - LOST\n");
  CHECK(folder.read("drive/a.txt") == "ant\r\n");
}

TEST_CASE_METHOD(PcWithFiles, "DEL asks before it empties a folder") {
  pc.type("n\r");
  SHELL("del sub");
  CHECK(has("sub/c.dat"));
  pc.type("?\ry\r");
  SHELL("del sub\\*.*");
  CHECK(!has("sub/c.dat"));
}

TEST_CASE_METHOD(PcWithFiles, "SHELL reads an open file, but does not change it") {
  OPEN("OPEN.TXT", FOR_OUTPUT, 1);
  PRINT(1) << "so far";
  CHECK(shown("type open.txt") == "so far\n");
  for (const char* command : {"del open.txt", "echo x>open.txt", "copy a.txt open.txt", "ren open.txt x"})
    CHECK(shown(command) == "Sharing violation\n");
}

TEST_CASE_METHOD(PcWithFiles, "SHELL alone prompts until EXIT, and MORE waits for a key") {
  pc.type("cd sub\rexit\r");
  CHECK_CONTAINS(shown(""), "C:\\SUB>exit");
  folder.write("drive/sub/long", std::string(30, '\n'));
  pc.type("ab");
  CHECK_CONTAINS(shown("type long|more"), "-- More --");
  CHECK(INKEY() == "b");
}

TEST_CASE_METHOD(PcWithFiles, "SHELL reads the program's own folder, but never changes it") {
  folder.write("game/level.dat", "one\r\n");
  const Runtime runtime(pc.machine, folder / "drive", {.environment = {}, .own_folder = folder / "game"});
  CHECK(shown("type c:\\old\\level.dat") == "one\n");
  CHECK(shown("dir/b *.dat") == "LEVEL.DAT\n");
  CHECK(shown("dir/b sub\\l*.dat") == "File not found\n");
  CHECK(shown("del c:\\old\\level.dat") == "File not found\n");
  CHECK(shown("echo two>c:\\old\\level.dat") == "Path not found\n");
  CHECK(shown("cd\\old") == "Invalid directory\n");
  CHECK(folder.read("game/level.dat") == "one\r\n");
}
