# retrace::static: libretrace's objects once more, with every library that they need but SDL2, so that a
# program can be given away as one file.

# Some systems have no such archives. Everything else works there.
foreach(library png gif z uv)
  find_library(RETRACE_${library}_ARCHIVE NAMES lib${library}.a lib${library}_a.a)
  if(NOT RETRACE_${library}_ARCHIVE)
    message(STATUS "Without lib${library}.a there is no retrace::static, and no `retrace build`")
    return()
  endif()
  list(APPEND archives ${RETRACE_${library}_ARCHIVE})
endforeach()

add_library(retrace_static_fmt OBJECT cmake/static_fmt.cpp)
target_link_libraries(retrace_static_fmt PRIVATE fmt::fmt-header-only)
target_compile_options(retrace_static_fmt PRIVATE -O0) # else fmt's functions would be inlined away

# They become one object, so that a user needs none of those archives.
set(parts ${layer_targets} retrace_no_line_table retrace_static_fmt)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
set(whole ${PROJECT_BINARY_DIR}/libretrace${CMAKE_CXX_OUTPUT_EXTENSION})
add_custom_command(
  OUTPUT ${whole}
  COMMAND ${CMAKE_LINKER} -r -o ${whole} ${objects} $<TARGET_FILE:retrace_x86emu> ${archives}
  DEPENDS ${objects} ${parts} retrace_x86emu
  COMMAND_EXPAND_LISTS VERBATIM)

add_library(retrace_static STATIC ${whole})
add_library(retrace::static ALIAS retrace_static)
set_target_properties(retrace_static PROPERTIES OUTPUT_NAME retrace EXPORT_NAME static LINKER_LANGUAGE CXX
                                                ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
retrace_offer_api(retrace_static)
# By its run-time name, SDL2 needs no development package.
set(RETRACE_STATIC_NEEDS -l:libSDL2-2.0.so.0 -pthread -ldl -static-libstdc++ -static-libgcc -Xlinker --gc-sections)
target_link_libraries(retrace_static INTERFACE ${RETRACE_STATIC_NEEDS})
