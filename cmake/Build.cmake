# Compiler settings, and the functions that declare the project's targets.

if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
   OR (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(FATAL_ERROR "Retrace needs g++ 12, clang 14 or newer, but ${CMAKE_CXX_COMPILER} is version "
                      "${CMAKE_CXX_COMPILER_VERSION}. Name another in CXX, and configure a new folder.")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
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

find_package(fmt 9 REQUIRED)
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|i.86)$")
  include(${CMAKE_CURRENT_LIST_DIR}/X86emuFromSource.cmake)
endif()

# clang's -Wshadow depends on the order of headers, which joining sources changes.
add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow> -Wconversion -Wno-sign-conversion
                    $<$<BOOL:${RETRACE_WERROR}>:-Werror>)

# For Arm, which would fuse a product with a sum, and round once where the x87 rounds twice.
add_compile_options(-ffp-contract=off -fsigned-char $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)

if(RETRACE_SANITIZE)
  add_compile_options(-fsanitize=${RETRACE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${RETRACE_SANITIZE})
endif()
if(RETRACE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/BuildTime.cmake)

# Calls and thread-locals inside the shared library then cost what they do in a program.
set(layer_options -fno-semantic-interposition -ftls-model=initial-exec)
retrace_add_precompiled_headers(retrace_layer_headers)
target_compile_options(retrace_layer_headers PRIVATE ${layer_options})

# Declares retrace_NAME, the part of libretrace that the current folder holds.
# The other arguments are the parts that its public headers need.
function(retrace_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(retrace_${name} OBJECT ${sources})
  retrace_join_sources(retrace_${name})
  target_include_directories(retrace_${name} PUBLIC include PRIVATE src)
  target_link_libraries(retrace_${name} PUBLIC ${ARGN} PRIVATE fmt::fmt)
  target_compile_options(retrace_${name} PRIVATE ${layer_options})
  target_precompile_headers(retrace_${name} REUSE_FROM retrace_layer_headers)

  file(GLOB headers CONFIGURE_DEPENDS include/retrace/*)
  foreach(header IN LISTS headers)
    cmake_path(GET header FILENAME leaf)
    file(CREATE_LINK ${header} ${PROJECT_BINARY_DIR}/include/retrace/${leaf} SYMBOLIC)
  endforeach()
endfunction()
