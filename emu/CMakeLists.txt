retrace_add_layer(emu retrace_ega retrace_text)

if(TARGET retrace_x86emu)
  target_link_libraries(retrace_emu PRIVATE retrace_x86emu)
else()
  find_library(X86EMU_LIBRARY x86emu REQUIRED)
  target_link_libraries(retrace_emu PRIVATE ${X86EMU_LIBRARY})
endif()

include(fonts/Embed.cmake)
