retrace_add_layer(lab retrace::json)
if(NOT EMSCRIPTEN)
  retrace_leave_unoptimised(src/json/gallery_entry.cpp)
endif()
