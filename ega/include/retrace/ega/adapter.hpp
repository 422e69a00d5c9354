#pragma once

namespace retrace {

// The VGA is the same card with a DAC, readable registers and other timings.
enum class Adapter { ega, vga };

}  // namespace retrace
