retrace_add_layer(runtime)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND NOT EMSCRIPTEN)
  include(gdb/Script.cmake)
endif()
