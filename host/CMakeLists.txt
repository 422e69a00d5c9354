find_package(SDL2 REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF REQUIRED)
find_library(DW_LIBRARY dw REQUIRED)

retrace_add_layer(host retrace_emu)
target_link_libraries(retrace_host PRIVATE SDL2::SDL2 PNG::PNG GIF::GIF ${DW_LIBRARY})
