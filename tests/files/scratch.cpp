// any_arguments.cpp also holds a scratch drive to a real one, on random statements.
#include "files/disk_file.hpp"
#include "helpers.hpp"

using namespace qb;
using test::error_of;
namespace fs = std::filesystem;

namespace {

struct PcWithScratchDrive : test::PcWithDrive {
  Runtime runtime{pc.machine, folder / "drive", {.environment = {}, .scratch = true}};
};

}  // namespace

TEST_CASE_METHOD(PcWithScratchDrive, "A folder that is renamed on a scratch drive takes its files along") {
  folder.write("drive/old/kept.txt", "kept");
  folder.write("drive/old/changed.txt", "before");
  save("OLD\\CHANGED.TXT", "after");
  NAME("OLD", "NEW");
  CHECK(first_line("NEW\\KEPT.TXT") == "kept");
  CHECK(first_line("NEW\\CHANGED.TXT") == "after");
  CHECK(error_of([] { RMDIR("NEW"); }) == 75);

  MKDIR("OLD");
  CHECK(error_of([] { first_line("OLD\\KEPT.TXT"); }) == 53);
  KILL("NEW\\*.*");
  RMDIR("NEW");
  CHECK(folder.read("drive/old/kept.txt") == "kept");
  CHECK(folder.read("drive/old/changed.txt") == "before");
}

TEST_CASE_METHOD(PcWithScratchDrive, "A huge file on a scratch drive is changed without a copy") {
  folder.write("drive/HUGE", std::string(10000, '.'));
  fs::resize_file(folder / "drive/HUGE", 1'000'000'000);
  String text = "across two blocks";
  OPEN("HUGE", FOR_BINARY, 1);
  PUT(1, 4090, text);
  PUT(1, 1'200'000'000, text);
  CHECK(LOF(1) == 1'200'000'016);
  text = SPACE(9000);
  GET(1, 1, text);
  CHECK(std::string(text.data(), text.size()) ==
        std::string(9000, '.').replace(4089, 17, "across two blocks"));
  CHECK(fs::file_size(folder / "drive/HUGE") == 1'000'000'000);
}

TEST_CASE_METHOD(PcWithScratchDrive, "BSAVE and LPRINT leave nothing on a scratch drive") {
  folder.write("drive/PICTURE", "old");
  detail::write_whole_file("PICTURE", "new");
  LPRINT << "paper";
  CHECK(detail::read_whole_file("PICTURE") == "new");
  CHECK(detail::read_whole_file("PRINTER.TXT") == "paper\r\n");
  CHECK(folder.read("drive/PICTURE") == "old");
  CHECK(!fs::exists(folder / "drive/PRINTER.TXT"));
}

TEST_CASE_METHOD(PcWithScratchDrive, "A scratch drive fills up, and KILL makes room") {
  const std::string megabyte(1 << 20, 'x');
  int files = 0;
  while (error_of([&] { detail::write_whole_file(std::to_string(files), megabyte); }) != 61)
    REQUIRE(++files < 300);
  CHECK(files == 249);
  KILL("0");
  CHECK(error_of([&] { detail::write_whole_file("MORE", megabyte); }) == 0);
}
