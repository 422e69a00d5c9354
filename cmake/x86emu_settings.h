/* This is read before each source of libx86emu. */
#include "x86emu_int.h"

/* It would read the host's cycle counter and write a disassembly for every instruction, and nobody looks. */
#undef WITH_TSC
#define WITH_TSC 0
#undef OP_DECODE
#define OP_DECODE(text) (void)0
#undef SEGPREF_DECODE
#define SEGPREF_DECODE (void)0
#undef DECODE_HEX1
#define DECODE_HEX1(value) (void)(value)
#undef DECODE_HEX2
#define DECODE_HEX2(value) (void)(value)
#undef DECODE_HEX4
#define DECODE_HEX4(value) (void)(value)
#undef DECODE_HEX8
#define DECODE_HEX8(value) (void)(value)
#undef DECODE_HEX2S
#define DECODE_HEX2S(value) (void)(value)
#undef DECODE_HEX4S
#define DECODE_HEX4S(value) (void)(value)
#undef DECODE_HEX8S
#define DECODE_HEX8S(value) (void)(value)
#undef DECODE_HEX_ADDR
#define DECODE_HEX_ADDR(value) (void)(value)

/* Its way to real ports is never taken, since all go through the Machine. Only Linux on x86 has one. */
#define inb(port) 0
#define inw(port) 0
#define inl(port) 0
#define outb(value, port)
#define outw(value, port)
#define outl(value, port)
