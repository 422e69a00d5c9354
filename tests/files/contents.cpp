#include <sys/resource.h>

#include <csignal>

#include "files/disk_file.hpp"
#include "helpers.hpp"

using namespace qb;
using test::error_of;
using test::PcWithDrive;

namespace {

// While it lives, this process cannot make a file longer than 100 bytes.
class SmallDisk {
 public:
  SmallDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit small{100, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  SmallDisk(const SmallDisk&) = delete;
  SmallDisk& operator=(const SmallDisk&) = delete;
  ~SmallDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  rlimit before_{};
  void (*handler_)(int);
};

template <class Action>
int error_on_small_disk(Action action) {
  const SmallDisk disk;
  return error_of(action);
}

}  // namespace

TEST_CASE_METHOD(PcWithDrive, "A data file reads the same however it was saved") {
  folder.write("drive/A", GENERATE(as<std::string>{}, "1,\x82\r\n\r\n2\r\n", "1,\x82\n\n2\n", "1,\x82\r\r2",
                                   "1,\x82\r\n\r\n2\r\n\x1Ajunk", "1,\x82\n\n2\x1A\r", "1,é\n\n2\n",
                                   "\xEF\xBB\xBF"
                                   "1,é\r\n\r\n2\r\n"));
  Integer first, second;
  String word, blank = "?";
  OPEN("A", FOR_INPUT, 1);
  INPUT_FILE(1) >> first >> word;
  LINE_INPUT_FILE(1, blank);
  INPUT_FILE(1) >> second;
  PRINT << first << word << blank << second << AT_EOF(1);
  CHECK(pc.transcript == " 1 \x82 2 -1 \n");
}

TEST_CASE_METHOD(PcWithDrive, "Records have QBasic's layout") {
  struct Ship {
    Integer x;
    FixedString<3> tag;
  };
  Ship ship{258, "ab"};
  OPEN("SHIPS", FOR_RANDOM, 1, LEN(ship));
  PUT(1, 2, ship);
  CHECK(folder.read("drive/SHIPS") == std::string("\0\0\0\0\0\2\1ab ", 10));
  GET(1, 1, ship);
  CHECK(ship.x.value() == 0);
}

TEST_CASE_METHOD(PcWithDrive, "FIELD strings share the record, and are safe after CLOSE") {
  String whole, part;
  OPEN("R", 1, "CARDS", 6);
  FIELD(1, 6, whole);
  FIELD(1, 2, part);
  LSET(whole, "abcdef");
  RSET(part, "x");
  PUT(1);
  CLOSE(1);
  LSET(whole, "late");
  CHECK(folder.read("drive/CARDS") == " xcdef");
}

TEST_CASE_METHOD(PcWithDrive, "LPRINT and LPT1: add to PRINTER.TXT") {
  folder.write("drive/PRINTER.TXT", "old\r\n");
  WIDTH_LPRINT(4);
  LPRINT << "abcdef" << SEMI;
  CHECK(LPOS(1).value() == 3);
  OPEN("lpt1:", FOR_OUTPUT, 1);
  PRINT(1) << "ghijk";
  CLOSE();
  CHECK(folder.read("drive/PRINTER.TXT") == "old\r\nabcd\r\nefghijk\r\n");
}

TEST_CASE_METHOD(PcWithDrive, "Devices are no files") {
  String word;
  OPEN("KYBD:", FOR_INPUT, 1);
  OPEN("SCRN:", FOR_OUTPUT, 2);
  OPEN("nul", FOR_OUTPUT, 3);
  pc.type("hi\r");
  INPUT_FILE(1) >> word;
  PRINT(2) << word;
  PRINT(3) << word;
  CHECK(pc.transcript == "hi\n");
  CHECK(error_of([] { OPEN("COM1:9600", FOR_RANDOM, 4); }) == 68);
  CHECK(std::filesystem::is_empty(folder / "drive"));
}

TEST_CASE("A file left open is flushed when the Runtime goes") {
  const test::ScratchFolder folder;
  {
    const test::Pc pc(retrace::Adapter::ega, folder.path());
    OPEN("LOG", FOR_OUTPUT, 1);
    PRINT(1) << "kept";
  }
  CHECK(folder.read("LOG") == "kept\r\n");
}

TEST_CASE_METHOD(PcWithDrive, "A full disk is error 61") {
  CHECK(error_on_small_disk([] { save("SHORT", SPACE(200)); }) == 61);
  CHECK(FREEFILE().value() == 1);
  CHECK(error_on_small_disk([] { save("LONG", SPACE(20000)); }) == 61);
  Long value;
  OPEN("FAR", FOR_RANDOM, 1, 30000);
  CHECK(error_of([&] { PUT(1, 2'000'000'000, value); }) == 61);
}

TEST_CASE_METHOD(PcWithDrive, "A whole file that cannot be written leaves the old one") {
  folder.write("drive/PIC", "old");
  CHECK(error_on_small_disk([] { detail::write_whole_file("pic", std::string(200, 'x')); }) == 61);
  CHECK(detail::read_whole_file("pic") == "old");
  detail::write_whole_file("pic", "new");
  CHECK(folder.read("drive/PIC") == "new");
  CHECK(std::distance(std::filesystem::directory_iterator(folder / "drive"), {}) == 1);
}

TEST_CASE_METHOD(PcWithDrive, "A data file that is not plain DOS text is warned of once") {
  using namespace std::string_literals;
  const auto [bytes, line, warning] = GENERATE(table<std::string, std::string, std::string>({
      {"é\n", "\x82", "taken as Unicode"},
      {"\xEF\xBB\xBFx", "x", "taken as Unicode"},
      {"\xFF\xFE\xE9\0\n\0x\0"s, "\x82", "taken as Unicode"},
      {"\xEF\xBB\xBFé€", "\x82?", "lacks U+20AC (€), so ? is read"},
      {"é€\n", "é€", "lacks U+20AC (€), so its bytes"},
      {"\xFF\xFEzz", "\xFF\xFEzz", "so its bytes"},
      {"é", "é", "with a byte order mark"},
      {"é\r\n", "é", "with a byte order mark"},
  }));
  folder.write("drive/A", bytes);
  CHECK(first_line("A") == line);
  CHECK(first_line("a") == line);
  REQUIRE(pc.warnings.size() == 1);
  CHECK_CONTAINS(pc.warnings[0], warning);
  CHECK_CONTAINS(pc.warnings[0], "drive/A");
}

TEST_CASE_METHOD(PcWithDrive, "DOS text is read without a word") {
  const std::string bytes = GENERATE(as<std::string>{}, "plain", "\x82");
  folder.write("drive/A", bytes);
  CHECK(first_line("A") == bytes);
  CHECK(pc.warnings.empty());
}

TEST_CASE_METHOD(PcWithDrive, "What the run wrote comes back as it was, under any later name") {
  const std::string bytes = GENERATE(as<std::string>{}, "é", "é\nb\n", "\xEF\xBB\xBFx", "\xFF\xFE\x91\x25");
  MKDIR("OLD");
  detail::write_whole_file("OLD\\A", bytes);
  NAME("OLD", "NEW");
  NAME("NEW\\A", "B");
  CHECK(first_line("B") == bytes);
  CHECK(pc.warnings.empty());
}

TEST_CASE_METHOD(PcWithDrive, "A run may add 250 MB, and KILL makes room") {
  Integer value;
  OPEN("A", FOR_BINARY, 1);
  OPEN("B", FOR_BINARY, 2);
  PUT(1, 200'000'000, value);
  CHECK(error_of([&] { PUT(2, 100'000'000, value); }) == 61);
  CHECK(LOF(2) == 0);
  CLOSE(1);
  KILL("A");
  CHECK(error_of([&] { PUT(2, 100'000'000, value); }) == 0);
}

TEST_CASE_METHOD(PcWithDrive, "A replaced file keeps its mode, and a write-protected one stays") {
  namespace fs = std::filesystem;
  constexpr fs::perms private_mode = fs::perms::owner_read | fs::perms::owner_write;
  folder.write("drive/MINE", "old");
  folder.write("drive/LOCKED", "old");
  fs::permissions(folder / "drive/MINE", private_mode);
  fs::permissions(folder / "drive/LOCKED", fs::perms::owner_read);
  detail::write_whole_file("MINE", "new");
  SHELL("COPY LOCKED MINE");
  CHECK(fs::status(folder / "drive/MINE").permissions() == private_mode);

  Integer value;
  CHECK(error_of([] { KILL("LOCKED"); }) == 75);
  CHECK(error_of([] { KILL("L*.*"); }) == 75);
  CHECK(error_of([] { save("LOCKED", "new"); }) == 75);
  CHECK(error_of([] { OPEN("LOCKED", FOR_APPEND, 1); }) == 75);
  CHECK(error_of([] { detail::write_whole_file("LOCKED", "new"); }) == 75);
  OPEN("LOCKED", FOR_BINARY, 1);
  GET(1, 1, value);
  CHECK(error_of([&] { PUT(1, 2, value); }) == 75);
  CHECK(folder.read("drive/LOCKED") == "old");
}

TEST_CASE_METHOD(PcWithDrive, "A write does not reach a hard link outside the drive") {
  std::filesystem::create_hard_link(folder / "secret.txt", folder / "drive/LINK");
  OPEN("LINK", FOR_APPEND, 1);
  PRINT(1) << "!";
  CLOSE();
  CHECK(folder.read("drive/LINK") == "secret!\r\n");
  CHECK(outside_untouched());
}
