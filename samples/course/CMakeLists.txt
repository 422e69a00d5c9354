# NN-NAME.cpp becomes the program NAME.
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9][0-9]-*.cpp)
add_custom_target(course)
foreach(lesson IN LISTS lessons)
  string(REGEX REPLACE "^..-(.*)\\.cpp$" "\\1" name ${lesson})
  add_executable(${name} ${lesson})
  target_link_libraries(${name} PRIVATE retrace::retrace)
  add_dependencies(course ${name})
endforeach()
