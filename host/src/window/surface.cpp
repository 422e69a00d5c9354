#include "window/surface.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <utility>

namespace retrace {
namespace {

[[noreturn]] void fail_without_display(std::string_view detail) {
  throw HostError(fmt::format(
      "no display to open a window on ({}). Run with --headless, and add --record F.gif to see the result",
      detail));
}

SDL_Rect largest_within(int room_width, int room_height, int shape_width, int shape_height) {
  const int width = std::min(room_width, room_height * shape_width / shape_height);
  const int height = width * shape_height / shape_width;
  return {(room_width - width) / 2, (room_height - height) / 2, width, height};
}

}  // namespace

Surface::Video::Video() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  // A program reads the joysticks' resting place at its start, maybe before the window has the focus.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail_without_display(SDL_GetError());
  // SDL falls back on drivers that show nothing; they count only if the user chose one.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
    SDL_Quit();
    fail_without_display("neither X11 nor Wayland answers");
  }
  // OpenGL emulated on the CPU takes far more memory and time than SDL's own scaling. But Wayland's driver
  // has no other way to show a picture.
  const bool has_framebuffer = driver == "x11" || driver == "offscreen" || driver == "dummy";
  if (has_framebuffer && !platform::has_graphics_processor()) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
}

Surface::Surface(const std::string& title) {
  window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, usual_width,
                                 usual_height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) fail_without_display(SDL_GetError());
  const Uint32 flags = platform::has_graphics_processor() ? SDL_RENDERER_PRESENTVSYNC : 0;
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, flags));
  if (!renderer_) fail_without_display(SDL_GetError());
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_.get(), &info);
  synchronised_ =
      (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0 && (info.flags & SDL_RENDERER_ACCELERATED) != 0;
  keeps_picture_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
  SDL_SetWindowMinimumSize(window_.get(), 160, 120);
  fit(usual_width, usual_height);
}

void Surface::present(const Image& image, runner::Rows changed, bool square_pixels) {
  if (image.pixels.empty()) return;
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  SDL_Rect place = square_pixels ? largest_within(width, height, image.width, image.height)
                                 : largest_within(width, height, 4, 3);
  picture_place_ = place;
  fit_texture(image, square_pixels);
  const bool whole = std::exchange(damaged_, false) || square_pixels;
  if (whole) changed = {0, image.height};
  SDL_Rect part{0, changed.top, image.width, changed.bottom - changed.top};
  const int pitch = image.width * static_cast<int>(sizeof(Rgb));
  if (part.h > 0) SDL_UpdateTexture(texture_.get(), &part, &image.pixels[part.y * image.width], pitch);

  if (whole || !keeps_picture_) {
    part = {0, 0, image.width, image.height};
    SDL_RenderClear(renderer_.get());
  } else {
    // Scaling on the CPU is slow, so a blinking cursor redraws only a band of rows. The band's edges fall on
    // whole rows of the window, so it scales as the whole picture would.
    const int step = image.height / std::gcd(image.height, place.h);
    const int bottom = (part.y + part.h + step - 1) / step * step;
    part.y -= part.y % step;
    part.h = bottom - part.y;
    place = {place.x, place.y + part.y * place.h / image.height, place.w, part.h * place.h / image.height};
  }
  if (part.h > 0) SDL_RenderCopy(renderer_.get(), texture_.get(), &part, &place);
  if (notice_) draw_notice();
  SDL_RenderPresent(renderer_.get());
}

void Surface::set_notice(const Image& notice) {
  damaged_ = true;
  notice_.reset();
  if (notice.pixels.empty()) return;
  notice_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC,
                                  notice.width, notice.height));
  SDL_UpdateTexture(notice_.get(), nullptr, notice.pixels.data(),
                    notice.width * static_cast<int>(sizeof(Rgb)));
  SDL_SetTextureScaleMode(notice_.get(), SDL_ScaleModeLinear);
}

// At its own size in a window of the usual one.
void Surface::draw_notice() {
  SDL_Rect place = picture_place_;
  SDL_QueryTexture(notice_.get(), nullptr, nullptr, &place.w, &place.h);
  place.w = place.w * picture_place_.h / usual_height;
  place.h = place.h * picture_place_.h / usual_height;
  place.y += picture_place_.h - place.h;
  SDL_RenderCopy(renderer_.get(), notice_.get(), nullptr, &place);
}

SDL_FPoint Surface::picture_part(int x, int y) const {
  // On a dense screen the mouse counts in larger units than pixels.
  SDL_Point window{1, 1}, pixels{1, 1};
  SDL_GetWindowSize(window_.get(), &window.x, &window.y);
  SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
  return {static_cast<float>(((x + 0.5) * pixels.x / window.x - picture_place_.x) /
                             std::max(picture_place_.w, 1)),
          static_cast<float>(((y + 0.5) * pixels.y / window.y - picture_place_.y) /
                             std::max(picture_place_.h, 1))};
}

void Surface::fit_texture(const Image& image, bool smooth) {
  if (image.width == texture_width_ && image.height == texture_height_) return;
  texture_width_ = image.width;
  texture_height_ = image.height;
  damaged_ = true;
  texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                   image.width, image.height));
  // The X-ray's text needs smoothing when it is scaled; the monitor's pixels stay sharp.
  SDL_SetTextureScaleMode(texture_.get(), smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
}

void Surface::toggle_full_screen() {
  SDL_SetWindowFullscreen(window_.get(), is_full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool Surface::is_full_screen() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Surface::fit(int width, int height) {
  if ((SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return;
  SDL_Rect desktop{0, 0, width, height};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &desktop);
  const SDL_Rect size =
      largest_within(std::min(desktop.w, width), std::min(desktop.h, height), width, height);
  SDL_SetWindowSize(window_.get(), size.w, size.h);
  SDL_SetWindowPosition(window_.get(), desktop.x + (desktop.w - size.w) / 2,
                        desktop.y + (desktop.h - size.h) / 2);
}

double Surface::locked_hertz() const {
  SDL_DisplayMode mode{};
  if (!synchronised_ || SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode) != 0)
    return 0;
  return mode.refresh_rate;
}

}  // namespace retrace
