#include <retrace/dos/host_entry.hpp>

#include "support/catch.hpp"

TEST_CASE("Windows takes no name of a device or a stream") {
  using retrace::dos::windows_takes_name;
  for (const char* name :
       {"nul", "COM7", "lpt9.txt", "AUX .DAT", "COM²", "CONIN$", "A.BAS:X", "C:X", "A.", ".. "})
    CHECK_FALSE(windows_takes_name(name));
  for (const char* name : {"COM", "COM10", "COMMAND.COM", "NULL", "A.CON", "Grün x.bas"})
    CHECK(windows_takes_name(name));
}
