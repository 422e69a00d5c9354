# retrace_add_program(NAME SOURCE file.bas [STATIC])
#
# Declares the executable NAME, ported from the BASIC file whenever that or one of its includes changes.
# With STATIC it is linked to retrace::static, and can be given away.
cmake_policy(VERSION 3.25)

function(retrace_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg STATIC SOURCE "")
  if(NOT arg_SOURCE OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: retrace_add_program(${name} SOURCE file.bas [STATIC])")
  endif()
  get_filename_component(source "${arg_SOURCE}" ABSOLUTE)
  set(port "${CMAKE_CURRENT_BINARY_DIR}/${name}.port.cpp")
  set(names "")
  set(library retrace::retrace)
  if(arg_STATIC)
    set(names --bare-names)
    set(library retrace::static)
  endif()
  add_custom_command(
    OUTPUT "${port}"
    COMMAND retrace::cli port "${source}" --lines ${names} -o "${port}" --depfile "${port}.d"
    DEPENDS "${source}" retrace::cli
    DEPFILE "${port}.d"
    COMMENT "Porting ${arg_SOURCE}"
    VERBATIM)
  add_executable(${name} "${port}")
  target_link_libraries(${name} PRIVATE ${library})
endfunction()

# retrace_add_page(TARGET [ADD file...])
#
# Under Emscripten, also makes TARGET.html, one page that plays the executable with those files on its drive.
function(retrace_add_page target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" ADD)
  if(EMSCRIPTEN)
    list(TRANSFORM arg_ADD PREPEND --add=)
    set(stem $<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>)
    add_custom_command(TARGET ${target} POST_BUILD COMMAND retrace::cli export ${stem}.wasm -o ${stem}.html ${arg_ADD}
                       WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
  endif()
endfunction()
