retrace_add_layer(emu retrace_ega retrace_text)

find_library(X86EMU_LIBRARY x86emu REQUIRED)
target_link_libraries(retrace_emu PRIVATE ${X86EMU_LIBRARY})

include(fonts/Embed.cmake)
