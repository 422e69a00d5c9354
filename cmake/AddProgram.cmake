# retrace_add_program(NAME SOURCE file.bas)
#
# Declares the executable NAME, ported from the BASIC file whenever that changes.
function(retrace_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SOURCE "")
  if(NOT arg_SOURCE OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: retrace_add_program(${name} SOURCE file.bas)")
  endif()
  get_filename_component(source "${arg_SOURCE}" ABSOLUTE)
  set(port "${CMAKE_CURRENT_BINARY_DIR}/${name}.port.cpp")
  add_custom_command(
    OUTPUT "${port}"
    COMMAND retrace::cli port "${source}" --lines -o "${port}"
    DEPENDS "${source}" retrace::cli
    COMMENT "Porting ${arg_SOURCE}"
    VERBATIM)
  add_executable(${name} "${port}")
  target_link_libraries(${name} PRIVATE retrace::retrace)
endfunction()
