# Puts retrace-gdb.py into the library's .debug_gdb_scripts section. There gdb finds it wherever the library
# goes, also inside a static executable.

set(script ${CMAKE_CURRENT_LIST_DIR}/retrace-gdb.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
file(READ ${script} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})

# An entry is a 4 for Python text, a line with its name, the text and a NUL.
file(CONFIGURE OUTPUT gdb_script.cpp @ONLY CONTENT [[
asm(R"(
  .pushsection .debug_gdb_scripts, "MS", %progbits, 1
  .byte 4
  .ascii "retrace-gdb.py\n"
  .byte @bytes@0
  .popsection
)");
]])
target_sources(retrace_runtime PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gdb_script.cpp)
