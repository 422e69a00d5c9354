retrace_add_layer(runner retrace::json)
if(NOT EMSCRIPTEN)
  retrace_leave_unoptimised(src/json/recording.cpp)
endif()
