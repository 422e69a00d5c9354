#include <retrace/emu/code_page.hpp>
#include <retrace/emu/file_text.hpp>
#include <retrace/emu/unicode.hpp>

#include "support/catch.hpp"

using namespace std::string_literals;
using namespace retrace::text;
using Lines = std::vector<std::string>;

TEST_CASE("UTF-8 goes to UTF-32 and back, and what is not UTF-8 is told apart") {
  CHECK((to_utf32("a\0é░😀"s) == U"a\0é░😀"s));
  CHECK(to_utf8(U"a\0é░😀"s) == "a\0é░😀"s);
  CHECK(is_utf8(""));
  for (const char* bad : {"\x80", "\xC0\x80", "\xE2\x96", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    CHECK_FALSE(is_utf8(bad));
    CHECK(retrace::code_page::from_utf8(bad) == bad);
  }
  CHECK(to_utf8(to_utf32("x\xDBy")) == "x?y");
}

TEST_CASE("one character is taken off UTF-8, or one stray byte") {
  std::string_view rest = "░\xDBx";
  CHECK((retrace::code_page::take_utf8(rest) == U'░'));
  CHECK_FALSE(retrace::code_page::take_utf8(rest).has_value());
  CHECK(rest == "x");
}

TEST_CASE("the characters that CP437 lacks are listed once each") {
  CHECK(to_utf8(retrace::code_page::lacking("€ø é☺ €\xDB?")) == "ø€");
}

TEST_CASE("bytes are Unicode only if they have a mark or are valid UTF-8") {
  CHECK(encoding_of("") == Encoding::cp437);
  CHECK(encoding_of("plain") == Encoding::cp437);
  CHECK(encoding_of("Gr\x81n") == Encoding::cp437);
  CHECK(encoding_of("\xC4\xBF") == Encoding::utf8);
  CHECK(encoding_of("\xC3\xBC") == Encoding::utf8);
  CHECK(encoding_of("\xEF\xBB\xBFx") == Encoding::marked_utf8);
  CHECK(encoding_of("x\0y\0"s) == Encoding::cp437);
  CHECK(encoding_of("\xFE\xFF\0x"s) == Encoding::utf16_big);
}

TEST_CASE("a source ends at a Ctrl-Z that starts a line") {
  CHECK(source_lines("x\x1Ay\r\nz\x1A") == Lines{"x\x1Ay", "z\x1A"});
  CHECK(source_lines("é\n\x1A\xFFjunk") == Lines{"é"});
  CHECK(source_lines("x\n\0\0\x1Ajunk"s) == Lines{"x"});
  CHECK(source_lines("\xFF\xFEx\0\n\0\x1A\0\0\xD8y"s) == Lines{"x"});
  CHECK(source_lines("\x1Ax").empty());
}

TEST_CASE("long text is not split inside a character") {
  std::string boxes;
  for (int i = 0; i < 100'000; ++i) boxes += "░";
  CHECK(is_utf8(boxes));
  CHECK((retrace::code_page::from_utf8(boxes) == std::string(100'000, '\xB0')));
}

TEST_CASE("characters are named safely for a terminal") {
  CHECK(name_characters(U"ø\u009B") == "U+00F8 (ø), U+009B");
  CHECK(name_characters(U"abcdefg").ends_with("(e) and 2 more"));
}
