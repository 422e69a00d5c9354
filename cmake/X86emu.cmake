# The CPU, libx86emu. It is always built from its source and linked statically: Debian has no archive of it, and
# nothing at all for Arm or WebAssembly.
retrace_fetch(x86emu libx/libx86emu/libx86emu_3.5.orig.tar.gz 2b45a632cfd195a4c77e5a9d3d3cfc1708c991f6
              91da55f5da55017d5a80e2364de30f9520aa8df2744ff587a09ba58d6e3536c8
              http://archive.ubuntu.com/ubuntu/pool/universe/libx/libx86emu/libx86emu_3.5.orig.tar.gz)
file(GLOB sources ${x86emu_SOURCE_DIR}/*.c)
add_library(retrace_x86emu STATIC ${sources})
target_include_directories(retrace_x86emu SYSTEM PUBLIC ${x86emu_SOURCE_DIR}/include)
target_compile_options(retrace_x86emu PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O2> -w)
# Only x86 has these. The library's way to real ports is never taken, since all of them go through the Machine.
if(EMSCRIPTEN OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(retrace_x86emu PRIVATE "SHELL:-D'inb(port)=0' -D'inw(port)=0' -D'inl(port)=0'"
                                                "SHELL:-D'outb(value,port)=' -D'outw(value,port)=' -D'outl(value,port)='")
endif()
