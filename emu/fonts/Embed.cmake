# The fonts become lists of bytes that src/fonts.cpp includes.
foreach(height 8 14 16)
  file(READ ${CMAKE_CURRENT_LIST_DIR}/cp437-8x${height}.bin digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
  file(CONFIGURE OUTPUT cp437-8x${height}.inc CONTENT "${bytes}\n")
endforeach()
target_include_directories(retrace_emu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
