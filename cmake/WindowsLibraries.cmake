# For Windows all libraries are built from their sources, and their objects become a part of libretrace.a.

retrace_fetch(png libp/libpng1.6/libpng1.6_1.6.48.orig.tar.gz 4a0d9412d92e7052f187ba3287875b0220466306
              b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0)
configure_file(${png_SOURCE_DIR}/scripts/pnglibconf.h.prebuilt png/pnglibconf.h COPYONLY)
retrace_build_library(PNG::PNG ${png_SOURCE_DIR} png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c
                      pngtrans.c pngw*.c)
target_include_directories(retrace_PNG SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/png)
target_link_libraries(retrace_PNG PRIVATE ZLIB::ZLIB)

retrace_fetch(gif g/giflib/giflib_5.2.2.orig.tar.gz 608ba98d2dd8d03dfa7476f434d57de50a33e10b
              be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb)
retrace_build_library(GIF::GIF ${gif_SOURCE_DIR} egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

retrace_fetch(uv libu/libuv1/libuv1_1.44.2.orig.tar.gz ced06e69586ea4b3be56c2cc67caa5dc1718a70c
              d79b4b06ef04be85fb890bf39d55942cc64c2e15fd14eaa32dae5dce94485484)
retrace_build_library(UV::UV ${uv_SOURCE_DIR} src/*.c src/win/*.c)
target_include_directories(retrace_UV SYSTEM PUBLIC ${uv_SOURCE_DIR}/include PRIVATE ${uv_SOURCE_DIR}/src)
target_compile_definitions(retrace_UV PUBLIC WIN32_LEAN_AND_MEAN NOGDI)

retrace_fetch(sdl libs/libsdl2/libsdl2_2.26.5+dfsg.orig.tar.gz 94e1072cf14f8a2e9c3f02a53a9bb3aad09c7ca9
              b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3)
block()
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  foreach(part SHARED TEST HAPTIC HIDAPI SENSOR POWER LOCALE OPENGL OPENGLES VULKAN OFFSCREEN DISKAUDIO VIRTUAL_JOYSTICK)
    set(SDL_${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_INSTALL ON)
  set(SDL2_DISABLE_UNINSTALL ON)
  set(SDL2_DISABLE_SDL2MAIN ON)
  add_subdirectory(${sdl_SOURCE_DIR} sdl EXCLUDE_FROM_ALL SYSTEM)
endblock()
target_compile_options(SDL2-static PRIVATE -O1 -w)
target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
