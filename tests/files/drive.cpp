#include "files/disk_file.hpp"
#include "helpers.hpp"

using namespace qb;
using test::error_of;
using test::PcWithDrive;
namespace fs = std::filesystem;

TEST_CASE_METHOD(PcWithDrive, "DOS names find host files in any case, on any drive letter") {
  folder.write("drive/Data/level1.Map", "found");
  folder.write("drive/A long name.text", "found");
  folder.write("drive/größe.txt", "found");
  const char* name =
      GENERATE("DATA\\LEVEL1.MAP", "data/level1.map", "A:\\data\\level1.map", "c:data\\level1.maps",
               "..\\..\\data\\..\\data\\.\\level1.map", "a long name.text", "größe.TXT");
  CHECK(first_line(name) == "found");
}

TEST_CASE_METHOD(PcWithDrive, "Writing replaces a file of another case, and new names are in capitals") {
  folder.write("drive/score.dat", "old");
  save("SCORE.DAT", "new");
  save("other.dat", "other");
  CHECK(folder.read("drive/score.dat") == "new\r\n");
  CHECK(folder.read("drive/OTHER.DAT") == "other\r\n");
  CHECK(std::distance(fs::directory_iterator(folder / "drive"), {}) == 2);
}

TEST_CASE_METHOD(PcWithDrive, "Dots and host paths do not lead off the drive") {
  const std::string host_path = (folder / "secret.txt").string();
  for (const char* name :
       {"..\\secret.txt", "../secret.txt", "\\..\\secret.txt", "c:..\\secret.txt", host_path.c_str()}) {
    CAPTURE(name);
    CHECK(error_of([&] { first_line(name); }) != 0);
    CHECK(error_of([&] { KILL(name); }) != 0);
    CHECK(error_of([&] { NAME(name, "MINE"); }) != 0);
  }
  CHDIR("..");
  save("..\\secret.txt", "mine");
  MKDIR("..\\new");
  CHECK(folder.read("drive/SECRET.TXT") == "mine\r\n");
  CHECK(outside_untouched());
}

TEST_CASE_METHOD(PcWithDrive, "Links do not lead off the drive") {
  fs::create_symlink("../secret.txt", folder / "drive/file");
  fs::create_symlink("../new.txt", folder / "drive/DANGLING");
  fs::create_symlink("LOOP", folder / "drive/LOOP");
  fs::create_directory_symlink("..", folder / "drive/up");
  for (const char* name : {"FILE", "dangling", "loop", "up\\secret.txt", "up\\new.txt"}) {
    CAPTURE(name);
    for (const OpenMode mode : {FOR_INPUT, FOR_OUTPUT, FOR_APPEND, FOR_RANDOM, FOR_BINARY}) {
      CHECK(error_of([&] { OPEN(name, mode, 1); }) >= 75);
    }
    CHECK(error_of([&] { detail::write_whole_file(name, "x"); }) >= 75);
    CHECK(error_of([&] { KILL(name); }) != 0);
    CHECK(error_of([&] { MKDIR(name); }) != 0);
  }
  CHECK(error_of([] { CHDIR("up"); }) == 76);
  CHECK(error_of([] { KILL("up\\*.*"); }) == 53);
  CHECK(error_of([] { FILES("*.*"); }) == 53);
  CHECK(outside_untouched());
}

TEST_CASE_METHOD(PcWithDrive, "A link within the drive works") {
  folder.write("drive/real/a.txt", "found");
  fs::create_directory_symlink("real", folder / "drive/link");
  CHECK(first_line("LINK\\A.TXT") == "found");
}

TEST_CASE_METHOD(PcWithDrive, "Wildcards match only what DOS could name") {
  for (const char* name : {"a.txt", "B.TXT", "c", ".hidden", "long-host-name.txt", "d.text", "sub/e.txt"}) {
    folder.write(std::string("drive/") + name, "");
  }
  FILES();
  CHECK(pc.transcript.starts_with("C:\\\nSUB         <DIR> A       .TXT      B       .TXT      C     "));
  KILL("*.*");
  CHECK(std::distance(fs::directory_iterator(folder / "drive"), {}) == 4);
}

TEST_CASE_METHOD(PcWithDrive, "Names in a large folder are found after every change") {
  for (int i = 0; i < 100; ++i) {
    folder.write("drive/one/f" + std::to_string(i), "one");
    folder.write("drive/two/g" + std::to_string(i), "two");
  }
  CHECK(first_line("ONE\\F7") == "one");
  KILL("ONE\\F7");
  CHECK(error_of([] { first_line("ONE\\F7"); }) == 53);
  save("ONE\\F7", "new");
  CHECK(first_line("one\\f7") == "new");
  NAME("ONE", "THREE");
  CHECK(first_line("THREE\\F8") == "one");
  NAME("THREE", "FOUR");
  NAME("TWO", "THREE");
  CHECK(first_line("THREE\\G8") == "two");
}
