// Strings, arrays and addresses.
#include <retrace/basic.hpp>
#include <thread>

#include "memory/addresses.hpp"
#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

using namespace qb;
using test::error_of;

namespace {

struct Ship {
  Integer x;
  Double y;
  FixedString<3> tag;
};

Ship flagship;

Integer address_of_a_local() {
  Integer local = 77;
  return VARPTR(local);
}

}  // namespace

TEST_CASE("a literal is UTF-8, or else bytes") {
  const test::Pc pc;
  CHECK(ASC("é").value() == 130);
  CHECK(ASC("\xDB").value() == 219);
  CHECK(String("█é") == CHR(219) + CHR(130));
}

TEST_CASE("strings share one space, and give it back") {
  const test::Pc pc;
  const int free = FRE("").value();
  {
    String a, b;
    a = SPACE(20000);
    CHECK(FRE("").value() == free - 20000);
    CHECK(error_of([&] { b = a; }) == error::out_of_string_space);
    SWAP(a, b);
    a = std::move(b);
    CHECK(error_of([&] {
            for (int round = 0; round < 100; ++round) a += SPACE(1000);
          }) == error::out_of_string_space);
  }
  CHECK(FRE("").value() == free);
}

TEST_CASE("static, dynamic and implicit arrays") {
  const test::Pc pc;
  Array<Integer> fixed({1, 3}), dynamic(DYNAMIC), implicit;
  fixed(3) = 5;
  DIM(fixed, {1, 3});
  CHECK(fixed(3).value() == 5);
  CHECK(error_of([&] { REDIM(fixed, 4); }) == error::duplicate_definition);
  CHECK(error_of([&] { dynamic(0); }) == error::subscript_out_of_range);
  DIM(dynamic, 1, 1, 1, 1, Bounds{-2, 2});
  dynamic(1, 1, 1, 1, -2) = 4;
  CHECK(ArrayRef(dynamic(1, 1, 1, 1, -2)).size() == (80 - 15) * 2);
  CHECK(error_of([&] { dynamic(1, 1); }) == error::subscript_out_of_range);
  CHECK(error_of([&] { DIM(dynamic, 1); }) == error::duplicate_definition);
  ERASE(fixed, dynamic);
  CHECK(fixed(3).value() == 0);
  CHECK(error_of([&] { UBOUND(dynamic); }) == error::subscript_out_of_range);
  implicit(10, 2) = 1;
  CHECK(UBOUND(implicit, 2).value() == 10);
}

TEST_CASE("dynamic arrays run out of memory") {
  const test::Pc pc;
  Array<Long> a, b, c;
  CHECK(error_of([&] { DIM(a, 200, 200); }) == error::subscript_out_of_range);
  DIM(a, 16000);
  DIM(b, 16000);
  CHECK(error_of([&] { DIM(c, 16000); }) == error::out_of_memory);
  ERASE(a);
  CHECK(error_of([&] { DIM(c, 16000); }) == 0);
}

TEST_CASE("a Runtime inside another has its own space, and variables give theirs back where they took it") {
  const test::Pc outer;
  const int strings = FRE("").value(), arrays = FRE(-1).value();
  String text;
  Array<Long> numbers;
  text = SPACE(20000);
  DIM(numbers, 9999);
  CHECK(FRE(-1).value() == arrays - 40000);
  {
    const test::Pc inner;
    CHECK(FRE("").value() == strings);
    CHECK(FRE(-1).value() == arrays);
    text = SPACE(30000);
    REDIM(numbers, 99);
    CHECK(FRE("").value() == strings - 30000);
    CHECK(FRE(-1).value() == arrays - 400);
  }
  CHECK(FRE("").value() == strings);
  CHECK(FRE(-1).value() == arrays);
  text = "";  // paid for by a Runtime that has gone
  ERASE(numbers);
  CHECK(FRE("").value() == strings);
  CHECK(FRE(-1).value() == arrays);
}

TEST_CASE("a Runtime on another thread has its own space, and finds arrays that were made before it") {
  Array<Integer> sheet(99);
  const test::Pc pc;
  const int strings = FRE("").value(), arrays = FRE(-1).value();
  String text;
  Array<Long> numbers;
  text = SPACE(20000);
  DIM(numbers, 9999);
  std::vector<int> seen;
  std::thread([&] {
    const test::Pc other;
    seen = {FRE("").value(), FRE(-1).value(), static_cast<int>(ArrayRef(sheet(90)).size())};
  }).join();
  CHECK(seen == std::vector{strings, arrays, 20});
}

TEST_CASE("an element leads to the end of its array, also after a REDIM") {
  const test::Pc pc;
  Array<Integer> a;
  for (const int last : {9, 7, 9, 8}) {
    REDIM(a, last);
    CHECK(ArrayRef(a(0)).size() == 2U * (last + 1));
    CHECK(ArrayRef(a(last)).size() == 2);
  }
}

TEST_CASE("a record has QBasic's layout, also by address") {
  const test::Pc pc;
  CHECK(LEN(flagship).value() == 13);
  const Integer start = VARPTR(flagship);
  CHECK(VARPTR(flagship.tag) == start + 10);
  flagship.tag = "ab";
  POKE(start + 12, 99);
  CHECK(flagship.tag == "abc");
}

TEST_CASE("an address never outlives its variable") {
  const test::Pc pc;
  const Integer gone = address_of_a_local();
  CHECK(PEEK(gone).value() == 77);
  for (int round = 0; round < 40'000; ++round) address_of_a_local();  // copies make room for new ones

  Integer kept;
  const Addressable keep(kept);
  const Integer address = VARPTR(kept);
  POKE(address, 9);
  CHECK(kept.value() == 9);

  Array<Integer> a;
  DIM(a, 100);
  DEF_SEG(VARSEG(a(0)));
  REDIM(a, 100);
  POKE(0, 1);
  CHECK(a(0).value() == 0);
}

TEST_CASE("VARPTR$ names a variable") {
  const test::Pc pc;
  Array<String> tunes(2);
  tunes(1) = "CDE";
  CHECK(detail::variable_at(VARPTR_STRING(tunes(1))).text() == "CDE");
  Single turn = 1.5;
  const String name = VARPTR_STRING(turn);
  CHECK(detail::variable_at(name).number().wide() == 1.5);
  CHECK(error_of([&] { detail::variable_at(CHR(8) + MID(name, 2)); }) == error::illegal_function_call);
}

TEST_CASE("BSAVE and BLOAD") {
  const test::ScratchFolder disk;
  const test::Pc pc(retrace::Adapter::ega, disk.path());
  DEF_SEG(0xB800);
  POKE(2, 65);
  BSAVE("PAGE", 2, 1);
  CHECK(disk.read("PAGE.BAS") == std::string("\xFD\x00\xB8\x02\x00\x01\x00\x41", 8));
  POKE(2, 0);
  BLOAD("page");
  CHECK(PEEK(2).value() == 65);
  disk.write("CUT.PIC", std::string("\xFD\x00\xB8\x02\x00\x09\x00\x42", 8));
  CHECK(error_of([] { BLOAD("CUT.PIC"); }) == error::bad_file_mode);
  CHECK(PEEK(2).value() == 66);
}

TEST_CASE("ENVIRON keeps to the run") {
  {
    const test::Pc pc;
    SET_ENVIRON("retrace_colour=Red");
    CHECK(ENVIRON("RETRACE_COLOUR") == "Red");
    CHECK(error_of([] { SET_ENVIRON("nothing"); }) == error::illegal_function_call);
  }
  const test::Pc pc;
  CHECK(ENVIRON("RETRACE_COLOUR") == "");
}
