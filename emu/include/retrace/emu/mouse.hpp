// The mouse.
#pragma once

namespace retrace {

class Mouse {};

}  // namespace retrace
