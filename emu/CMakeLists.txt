retrace_add_layer(emu x86emu::x86emu retrace::utfcpp)
foreach(height 8 14 16)
  retrace_embed(retrace_emu ${CMAKE_CURRENT_SOURCE_DIR}/fonts/cp437-8x${height}.bin)
endforeach()
