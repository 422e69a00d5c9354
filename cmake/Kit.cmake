# A kit is all that a program for Windows or for a page is built with, besides the compiler: include/, libretrace.a,
# and the linker's options in link.rsp. It lies in lib/retrace/NAME, where the command and find_package seek it.

# Declares the static library TARGET, of the objects of the PARTS, and makes its folder a kit.
function(retrace_add_kit target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "PARTS;LINKING")
  set(kit ${PROJECT_BINARY_DIR}/lib/retrace/${name})
  list(TRANSFORM arg_PARTS REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${target} STATIC ${objects})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME retrace LINKER_LANGUAGE CXX ARCHIVE_OUTPUT_DIRECTORY ${kit})
  list(JOIN arg_LINKING "\n" options)
  file(CONFIGURE OUTPUT ${kit}/link.rsp CONTENT "${options}\n")
  file(GLOB includes ${PROJECT_SOURCE_DIR}/*/include)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy_directory ${includes} ${kit}/include VERBATIM)
endfunction()
