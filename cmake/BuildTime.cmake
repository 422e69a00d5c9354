# What keeps a build short. Most of a small file's time goes into reading the same headers once more.

if(PROJECT_IS_TOP_LEVEL)
  find_program(CCACHE ccache)
  if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  elseif(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "") # an older configure may have left NOTFOUND in the cache
  endif()
endif()

# ccache would cache nothing that uses a precompiled header. clang does without them too, so that its builds
# show a missing #include.
if(CMAKE_CXX_COMPILER_LAUNCHER OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()
set(CMAKE_PCH_WARN_INVALID OFF)

# Declares NAME, which precompiles the common standard headers and those given. Only targets with the same
# options may reuse them: g++ would silently optimise the others by these options too.
function(retrace_add_precompiled_headers name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_precompile_headers(
    ${name} PRIVATE <algorithm> <array> <charconv> <chrono> <cmath> <filesystem> <functional> <map> <memory>
                    <optional> <set> <span> <string> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# Compiles the target's sources a folder at a time, so the private names of one folder must all differ.
function(retrace_join_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RETRACE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP "${group}")
  endforeach()
endfunction()

# For a source that runs once and takes long to optimise, as any does that includes CLI11.
function(retrace_leave_unoptimised source)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
endfunction()
