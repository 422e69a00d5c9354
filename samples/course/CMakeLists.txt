# NN-NAME.cpp becomes the program NAME.
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9][0-9]-*.cpp)
add_custom_target(course)
foreach(lesson IN LISTS lessons)
  string(REGEX REPLACE "^..-(.*)\\.cpp$" "\\1" name ${lesson})
  add_executable(${name} ${lesson})
  target_link_libraries(${name} PRIVATE retrace::retrace)
  target_compile_options(${name} PRIVATE -g)  # for the X-ray to show the running line
  add_dependencies(course ${name})
endforeach()
