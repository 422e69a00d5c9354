// In saves/, NAME.bin is a program of ours as QuickBASIC 4.5 saves it, and NAME.expected its text of that
// save.
#include <regex>
#include <retrace/emu/file_text.hpp>
#include "read/save/binary_save.hpp"

#include "porter/porting.hpp"
#include "support/shell.hpp"

using namespace std::string_literals;
using namespace retrace::text;
using test::errors_of;

namespace {

std::string recorded(const std::string& name) {
  std::ifstream file(RETRACE_SOURCE_DIR "/tests/language/saves/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// QuickBASIC indents with tabs, and leaves stray blanks beside colons, before ELSE and at the end.
std::vector<std::string> evenly_spaced(std::vector<std::string> lines) {
  const std::regex tab("\t"), stray(" *(:| ELSE|$)"), after_colons(":: +");
  for (std::string& line : lines) {
    line = std::regex_replace(std::regex_replace(line, tab, "        "), stray, "$1");
    line = std::regex_replace(line, after_colons, ":: ");
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

struct FolderWithSaves : test::Shell {
  FolderWithSaves() {
    write("PROGRAM.BAS", recorded("program.bin"));
    write("INC.BI", recorded("included.bin"));
  }
};

}  // namespace

TEST_CASE("a binary save is listed as QuickBASIC lists it") {
  const std::string name = GENERATE("statements", "program", "included");
  const auto listed = evenly_spaced(list_binary_save(recorded(name + ".bin")));
  const auto expected = evenly_spaced(source_lines(recorded(name + ".expected")));
  const auto [got, wanted] = std::ranges::mismatch(listed, expected);
  if (got != listed.end() && wanted != expected.end()) CHECK(*got == *wanted);
  CHECK(listed.size() == expected.size());
}

TEST_CASE_METHOD(FolderWithSaves, "a binary save runs, includes another, and is quoted in errors") {
  CHECK(run("retrace run PROGRAM.BAS --headless") == 1);
  CHECK(out == "4 één4 two5 ╔═╗\n 3.5  1.5 \n");
  CHECK_CONTAINS(err, "PROGRAM.BAS:17: error 5");
  CHECK_CONTAINS(err, "10 ERROR 5");
}

TEST_CASE_METHOD(FolderWithSaves, "a binary save ports as its text does") {
  write("text/PROGRAM.BAS", recorded("program.expected"));
  write("text/INC.BI", recorded("included.expected"));
  REQUIRE(run("cd text && retrace port PROGRAM.BAS") == 0);
  const std::regex blanks("\\s+");
  const std::string of_text = std::regex_replace(out, blanks, " ");
  REQUIRE(run("retrace port PROGRAM.BAS") == 0);
  CHECK(std::regex_replace(out, blanks, " ") == of_text);
}

TEST_CASE_METHOD(FolderWithSaves, "retrace list prints any source as UTF-8") {
  CHECK(run("retrace list PROGRAM.BAS") == 0);
  CHECK_CONTAINS(out, "\nDATA 7, één, 8, two, 9, \"╔═╗\"\n");
  write("TEXT.BAS", "not \x81 BASIC\r\n\x1A");
  CHECK(run("retrace list TEXT.BAS") == 0);
  CHECK(out == "not ü BASIC\n");
  write("CUT.BAS", recorded("program.bin").substr(0, 700));
  CHECK(run("retrace list CUT.BAS") == 2);
  CHECK(out.empty());
  CHECK_CONTAINS(err, "CUT.BAS: error: this binary QuickBASIC save is damaged: it ends too soon");
}

TEST_CASE("a binary save may be padded, but not cut short") {
  const std::string save = recorded("included.bin");
  CHECK(list_binary_save(save + "\x1A\0\0\0"s) == list_binary_save(save));
  for (std::size_t size = 1; size < save.size(); ++size)
    CHECK_CONTAINS(errors_of(save.substr(0, size)), "damaged");
}

TEST_CASE("a binary save that is garbled, or of another version, is refused") {
  const std::string save = recorded("included.bin");
  const auto with = [&](const std::string& from, const std::string& to) {
    return errors_of(std::string(save).replace(save.find(from), from.size(), to));
  };
  const std::string seven = "\x64\x1D", assign = "\x0C\0\x56\0"s;  // zz = 7
  CHECK_CONTAINS(with(seven, "\xFF\x03"), "an operation is unknown");
  CHECK_CONTAINS(with(seven, "\x9A\0"s), "an argument is missing");
  CHECK_CONTAINS(with(assign, "\x0B\0\x56\0"s), "an argument is left over");
  CHECK_CONTAINS(with(assign, "\x0C\0\x57\0"s), "a name is not in the table");
  CHECK_CONTAINS(with(seven + assign, std::string(6, '\0')), "the count of lines is wrong");
  CHECK_CONTAINS(with("\xFC\0"s, "\xFC\2"), "not QuickBASIC 4.5's");
}
