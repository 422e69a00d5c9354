cmake_minimum_required(VERSION 3.25)
project(
  retrace
  VERSION 0.2.0
  DESCRIPTION "MS-DOS BASIC graphics as they were: an emulated EGA, a C++ API and a porter"
  LANGUAGES C CXX)

include(CMakeDependentOption)
cmake_dependent_option(RETRACE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL} "NOT WIN32" OFF)
cmake_dependent_option(RETRACE_SAMPLES "Build the samples" ${PROJECT_IS_TOP_LEVEL} "NOT WIN32" OFF)
option(RETRACE_WERROR "Treat warnings as errors" OFF)
option(RETRACE_UNITY "Compile the sources of a folder as one, which is much quicker" ON)
option(RETRACE_FUZZ "Build the libFuzzer targets (clang)" OFF)
set(RETRACE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/Build.cmake)
include(cmake/Kit.cmake)
include(cmake/Libraries.cmake)

# Each folder can include only the public headers of those before it. docs/architecture.md says what each is for.
foreach(layer pit ega emu dos runtime language runner lab)
  add_subdirectory(${layer})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(web/engine)
  return()
endif()

add_subdirectory(host)
get_property(RETRACE_LAYERS GLOBAL PROPERTY RETRACE_LAYERS)
list(TRANSFORM RETRACE_LAYERS PREPEND retrace_ OUTPUT_VARIABLE layer_targets)
if(WIN32)
  include(cmake/Windows.cmake)
else()
  include(cmake/Shared.cmake)
  include(cmake/Static.cmake)
endif()
add_subdirectory(cli)
add_executable(retrace::cli ALIAS retrace_cli)
include(cmake/AddProgram.cmake)
include(cmake/Install.cmake)

if(RETRACE_SAMPLES)
  add_subdirectory(samples)
endif()
if(RETRACE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
