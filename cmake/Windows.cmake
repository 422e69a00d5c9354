# libretrace for Windows. It is static, since its inline code uses thread-locals, and needs only the system's DLLs.
enable_language(RC)
file(CONFIGURE OUTPUT manifest.rc CONTENT "1 24 \"${PROJECT_SOURCE_DIR}/host/systems/windows.manifest\"\n")
add_library(retrace_manifest OBJECT ${PROJECT_BINARY_DIR}/manifest.rc)
set_property(SOURCE ${PROJECT_BINARY_DIR}/manifest.rc PROPERTY OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/host/systems/windows.manifest)

set(system_libraries advapi32 gdi32 imm32 iphlpapi ole32 oleaut32 psapi setupapi shell32 user32 userenv uuid version winmm ws2_32)
list(TRANSFORM system_libraries PREPEND -l)
set(linking -static -Wl,--gc-sections -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_
            ${system_libraries})
retrace_add_kit(retrace windows PARTS ${layer_targets} retrace_no_line_table retrace_x86emu retrace_ZLIB retrace_PNG
                retrace_GIF retrace_UV SDL2-static LINKING ${linking})
add_library(retrace::retrace ALIAS retrace)
add_library(retrace::static ALIAS retrace)
retrace_offer_api(retrace)

# The linker would not take it from an archive, since it has no symbol.
add_dependencies(retrace retrace_manifest)
add_custom_command(TARGET retrace POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:retrace_manifest>
                                                     $<TARGET_FILE_DIR:retrace>/manifest.o VERBATIM)
target_link_libraries(retrace INTERFACE $<TARGET_OBJECTS:retrace_manifest> ${linking})
