# retrace::static: libretrace's objects once more, with every library that they need but SDL2, so that a
# program can be given away as one file.

# Some systems have no such archives. Everything else works there.
foreach(library png gif z)
  find_library(RETRACE_${library}_ARCHIVE lib${library}.a)
  if(NOT RETRACE_${library}_ARCHIVE)
    message(STATUS "Without lib${library}.a there is no retrace::static, and no `retrace build`")
    return()
  endif()
  list(APPEND static_parts ${RETRACE_${library}_ARCHIVE})
endforeach()

add_library(retrace_stand_ins OBJECT cmake/static/fmt.cpp cmake/static/no_libdw.cpp)
if(TARGET retrace_x86emu)
  list(APPEND static_parts $<TARGET_FILE:retrace_x86emu>)
  list(APPEND static_targets retrace_x86emu)
else()
  target_sources(retrace_stand_ins PRIVATE cmake/static/x86emu.cpp)
  target_compile_definitions(retrace_stand_ins PRIVATE RETRACE_X86EMU_LIBRARY="${X86EMU_LIBRARY}")
endif()
target_link_libraries(retrace_stand_ins PRIVATE fmt::fmt-header-only)
target_compile_options(retrace_stand_ins PRIVATE -O0) # else fmt's functions would be inlined away

foreach(part IN LISTS RETRACE_LAYERS ITEMS stand_ins)
  list(PREPEND static_parts $<TARGET_OBJECTS:retrace_${part}>)
  list(APPEND static_targets retrace_${part})
endforeach()

# The priority has the library's globals constructed before the program's, as a shared library's are.
set(whole ${PROJECT_BINARY_DIR}/libretrace${CMAKE_CXX_OUTPUT_EXTENSION})
add_custom_command(
  OUTPUT ${whole}
  COMMAND ${CMAKE_LINKER} -r -o ${whole} ${static_parts}
  COMMAND ${CMAKE_OBJCOPY} --rename-section .init_array=.init_array.00200 --wildcard --weaken-symbol=dwfl_*
          --weaken-symbol=dwarf_* ${whole}
  DEPENDS ${static_parts} ${static_targets}
  COMMAND_EXPAND_LISTS VERBATIM)

add_library(retrace_static STATIC ${whole})
add_library(retrace::static ALIAS retrace_static)
set_target_properties(retrace_static PROPERTIES OUTPUT_NAME retrace EXPORT_NAME static LINKER_LANGUAGE CXX
                                                ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
retrace_offer_api(retrace_static)
# By its run-time name, SDL2 needs no development package.
set(RETRACE_STATIC_NEEDS -l:libSDL2-2.0.so.0 -pthread -static-libstdc++ -static-libgcc)
target_link_libraries(retrace_static INTERFACE ${RETRACE_STATIC_NEEDS})
