// Debian has libx86emu only as a shared library. So a built program carries that file inside it, and loads it
// from memory when machine code first runs. These functions stand where the library's would.
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>
#include <x86emu.h>

#include <cstdio>
#include <cstdlib>
#include <string>

asm(".pushsection .rodata\n"
    "retrace_x86emu_begin: .incbin \"" RETRACE_X86EMU_LIBRARY
    "\"\n"
    "retrace_x86emu_end:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char retrace_x86emu_begin[], retrace_x86emu_end[];

namespace {

void* load_library() {
  const int file = memfd_create("libx86emu", MFD_CLOEXEC);
  const bool written = write(file, retrace_x86emu_begin, retrace_x86emu_end - &retrace_x86emu_begin[0]) > 0;
  void* library = written ? dlopen(("/proc/self/fd/" + std::to_string(file)).c_str(), RTLD_NOW) : nullptr;
  if (library != nullptr) return library;
  std::fputs("cannot load the CPU for this program's machine code; /proc must be mounted\n", stderr);
  std::_Exit(1);
}

void* find(const char* name) {
  static void* const library = load_library();
  return dlsym(library, name);
}

}  // namespace

#define RETRACE_FORWARD(function, ...)                                                 \
  static const auto loaded = reinterpret_cast<decltype(&(function))>(find(#function)); \
  return loaded(__VA_ARGS__)

x86emu_t* x86emu_new(unsigned def_mem_perm, unsigned def_io_perm) {
  RETRACE_FORWARD(x86emu_new, def_mem_perm, def_io_perm);
}

x86emu_t* x86emu_done(x86emu_t* emu) { RETRACE_FORWARD(x86emu_done, emu); }

unsigned x86emu_run(x86emu_t* emu, unsigned flags) { RETRACE_FORWARD(x86emu_run, emu, flags); }

void x86emu_stop(x86emu_t* emu) { RETRACE_FORWARD(x86emu_stop, emu); }

void x86emu_set_seg_register(x86emu_t* emu, sel_t* seg, u16 val) {
  RETRACE_FORWARD(x86emu_set_seg_register, emu, seg, val);
}
