# The CPU, libx86emu. It is always built from its source and linked statically: Debian has no archive of it, and
# nothing at all for Arm or WebAssembly.
retrace_fetch(x86emu libx/libx86emu/libx86emu_3.5.orig.tar.gz 2b45a632cfd195a4c77e5a9d3d3cfc1708c991f6
              91da55f5da55017d5a80e2364de30f9520aa8df2744ff587a09ba58d6e3536c8
              http://archive.ubuntu.com/ubuntu/pool/universe/libx/libx86emu/libx86emu_3.5.orig.tar.gz)
retrace_build_library(x86emu::x86emu ${x86emu_SOURCE_DIR} *.c)
target_include_directories(retrace_x86emu SYSTEM PUBLIC ${x86emu_SOURCE_DIR}/include)
target_compile_options(retrace_x86emu PRIVATE -O2 -fno-semantic-interposition -include ${CMAKE_CURRENT_LIST_DIR}/x86emu_settings.h)
file(CONFIGURE OUTPUT x86emu/sys/io.h CONTENT "") # those settings stand in for it
target_include_directories(retrace_x86emu PRIVATE ${PROJECT_BINARY_DIR}/x86emu)
