retrace_add_layer(runtime)
if(NOT EMSCRIPTEN)
  include(gdb/Script.cmake)
endif()
