// The samples were packed for these tests. Info-ZIP's unzip and mtools read the same from them.
#include <fmt/format.h>

#include <retrace/dos/archive.hpp>
#include <span>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace {

using namespace retrace::dos;

std::string sample(const std::string& name) {
  return test::bytes_of(RETRACE_SOURCE_DIR "/tests/archives/" + name);
}

std::string names_with(std::string_view from, std::string_view to) {
  std::string bytes = sample("names.zip");
  for (std::size_t at = 0; (at = bytes.find(from, at)) != bytes.npos;) bytes.replace(at, from.size(), to);
  return bytes;
}

}  // namespace

TEST_CASE("Shrink and all four kinds of Implode are read") {
  std::string squares;
  for (int i = 0; i < 400; ++i) squares += fmt::format("{}\r\n", i * i);
  squares.append(200, '=');
  const auto files = read_zip(sample("old-methods.zip"));
  REQUIRE(files.size() == 6);
  for (const ArchivedFile& file : std::span(files).subspan(1)) {
    CAPTURE(file.path);
    CHECK(file.bytes == squares);
  }
}

TEST_CASE("names are read as code page 437, and what macOS adds is left out") {
  const auto files = read_zip("a self-extractor's program" + sample("names.zip"));
  REQUIRE(files.size() == 2);
  CHECK(files[0].path == "IN/COUNT.BAS");
  CHECK(files[1].path == "GRÜN.TXT");
  CHECK(files[1].bytes == "stored");
}

TEST_CASE("a path that leads out is refused") {
  const std::string start = GENERATE("../", "..\\", "C:/", "/N/");
  CHECK_THROWS_WITH(read_zip(names_with("IN/", start)), ContainsSubstring("leads out of the archive"));
}

TEST_CASE("a damaged zip is refused, with the file's name") {
  CHECK_THROWS_WITH(read_zip(names_with("stored", "storey")), "GRÜN.TXT is damaged");
  CHECK_THROWS_WITH(read_zip(sample("names.zip").substr(0, 200)), ContainsSubstring("cut short"));
  CHECK_THROWS_WITH(read_zip("10 PRINT"), "it is not a zip");
}

TEST_CASE("what is past a limit is refused") {
  const std::string zip = sample("old-methods.zip");
  CHECK_THROWS_WITH(read_zip(zip, {.bytes = 5000}), ContainsSubstring("MB, which is the limit"));
  CHECK_THROWS_WITH(read_zip(zip, {.files = 5}), "it holds more than 5 files, which is the limit");
}

TEST_CASE("a floppy of DOS 1 is read along its chains, which may not lead in a circle") {
  std::string image = sample("dos-1.img");
  const auto files = read_floppy_image(image);
  REQUIRE(files.size() == 1);
  CHECK(files[0].path == "RED.BAS");
  CHECK(files[0].bytes.ends_with("4, BF\r\n"));
  image[512 + 3] = 2;
  CHECK_THROWS_WITH(read_floppy_image(image), "RED.BAS is damaged: its chain of clusters is broken");
}
