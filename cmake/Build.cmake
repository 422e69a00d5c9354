# Compiler settings, and the functions that declare the project's targets.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  find_program(CCACHE ccache)
  if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  elseif(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "") # release 0.1.0 left NOTFOUND in the caches of its failed builds
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The build tree is laid out like a prefix, so that `retrace run` works the same from both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/retrace)

find_package(fmt REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    $<$<BOOL:${RETRACE_WERROR}>:-Werror>)

if(RETRACE_SANITIZE)
  add_compile_options(-fsanitize=${RETRACE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${RETRACE_SANITIZE})
endif()
if(RETRACE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Compiles the target's sources a folder at a time, since the headers cost far more than the code.
# So the private names of one folder must all differ.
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
  set_property(SOURCE ${source} APPEND PROPERTY COMPILE_OPTIONS -O0)
endfunction()

# Declares retrace_NAME, the part of libretrace that the current folder holds.
# The other arguments are the parts that its public headers need.
function(retrace_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(retrace_${name} OBJECT ${sources})
  retrace_join_sources(retrace_${name})
  target_include_directories(retrace_${name} PUBLIC include PRIVATE src)
  target_link_libraries(retrace_${name} PUBLIC ${ARGN} PRIVATE fmt::fmt)
  # Calls and thread-locals inside the shared library then cost what they do in a program.
  target_compile_options(retrace_${name} PRIVATE -fno-semantic-interposition -ftls-model=initial-exec)

  file(GLOB headers CONFIGURE_DEPENDS include/retrace/*)
  foreach(header IN LISTS headers)
    cmake_path(GET header FILENAME leaf)
    file(CREATE_LINK ${header} ${PROJECT_BINARY_DIR}/include/retrace/${leaf} SYMBOLIC)
  endforeach()
endfunction()
