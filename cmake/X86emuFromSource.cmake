# libx86emu for WebAssembly, and for the processors that Debian does not build it for, such as Arm.

include(FetchContent)
enable_language(C)

FetchContent_Declare(
  x86emu
  URL http://deb.debian.org/debian/pool/main/libx/libx86emu/libx86emu_3.5.orig.tar.gz
  URL_HASH SHA256=91da55f5da55017d5a80e2364de30f9520aa8df2744ff587a09ba58d6e3536c8)
FetchContent_MakeAvailable(x86emu)
file(GLOB sources ${x86emu_SOURCE_DIR}/*.c)
add_library(retrace_x86emu STATIC ${sources})
target_include_directories(retrace_x86emu SYSTEM PUBLIC ${x86emu_SOURCE_DIR}/include)
# Its way to real ports is never taken, since all of them go through the Machine.
target_compile_options(retrace_x86emu PRIVATE -Os -w "SHELL:-D'inb(port)=0' -D'inw(port)=0' -D'inl(port)=0'"
                                              "SHELL:-D'outb(value,port)=' -D'outw(value,port)=' -D'outl(value,port)='")
