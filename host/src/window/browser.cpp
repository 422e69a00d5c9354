#include <SDL.h>

#include <retrace/host/platform.hpp>

bool retrace::platform::open_in_browser(const std::filesystem::path& page) {
  return SDL_OpenURL(page.string().c_str()) == 0;
}
