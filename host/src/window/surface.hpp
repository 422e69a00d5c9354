// The SDL window itself: it shows an Image as large as fits, in the right shape.
#pragma once

#include <SDL.h>

#include <memory>
#include <retrace/runner/display.hpp>
#include <string>

namespace retrace {

class Surface {
 public:
  explicit Surface(const std::string& title);

  // A picture with square pixels is always drawn whole.
  void present(const Image& image, runner::Rows changed, bool square_pixels);
  // Lays a small picture over the window's foot from now on; an empty one takes it away.
  void set_notice(const Image& notice);
  // What lies under a point of the window, in parts of the picture's width and height.
  SDL_FPoint picture_part(int x, int y) const;
  // The window was resized or uncovered: the next presentation draws all of it.
  void damage() { damaged_ = true; }
  void set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }
  void toggle_full_screen();
  bool is_full_screen() const;
  // Resizes to that, or to as much of it as the desktop has room for.
  void fit(int width, int height);
  // The monitor's rate if presenting waits for it, else 0.
  double locked_hertz() const;

  static constexpr int usual_width = 960;
  static constexpr int usual_height = 720;

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  template <class T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  void fit_texture(const Image& image, bool smooth);
  void draw_notice();

  Video video_;
  Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
  Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
  Owned<SDL_Texture> notice_{nullptr, SDL_DestroyTexture};
  SDL_Rect picture_place_{0, 0, 1, 1};
  int texture_width_ = 0;
  int texture_height_ = 0;
  bool keeps_picture_ = false;  // from one presentation to the next
  bool damaged_ = true;
  bool synchronised_ = false;
};

}  // namespace retrace
