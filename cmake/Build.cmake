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
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The build tree is laid out like a prefix, so that `retrace run` works the same from both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/retrace)

# clang's -Wshadow depends on the order of headers, which joining sources changes.
add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow> -Wconversion -Wno-sign-conversion
                    $<$<BOOL:${RETRACE_WERROR}>:-Werror>)

# For Arm, which would fuse a product with a sum, and round once where the x87 rounds twice.
add_compile_options(-ffp-contract=off -fsigned-char $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)

# The only C is libx86emu, which is not ours to check.
if(RETRACE_SANITIZE)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fsanitize=${RETRACE_SANITIZE};-fno-sanitize-recover=all>")
  add_link_options(-fsanitize=${RETRACE_SANITIZE})
endif()
if(RETRACE_FUZZ)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fsanitize-coverage=inline-8bit-counters,pc-table>) # what guides libFuzzer
endif()

include(${CMAKE_CURRENT_LIST_DIR}/BuildTime.cmake)

if(EMSCRIPTEN)
  add_compile_options(-fexceptions -mbulk-memory)
elseif(WIN32)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>) # a folder has more than 32,767 sections
else()
  # The first two make calls and thread-locals inside the shared library cost what they do in a program. The others
  # let a static program leave out what it does not use.
  set(layer_options -fno-semantic-interposition -ftls-model=initial-exec -ffunction-sections -fdata-sections)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

# Declares retrace_NAME, the part of libretrace that the current folder holds. It sees its own src/, and the include/
# of itself and of the layers that were added before it. The other arguments are libraries that only it uses.
function(retrace_add_layer name)
  get_property(earlier GLOBAL PROPERTY RETRACE_LAYERS)
  set_property(GLOBAL APPEND PROPERTY RETRACE_LAYERS ${name})
  list(TRANSFORM earlier PREPEND retrace_)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(retrace_${name} OBJECT ${sources})
  retrace_join_sources(retrace_${name})
  target_include_directories(retrace_${name} PUBLIC include PRIVATE src)
  target_link_libraries(retrace_${name} PUBLIC ${earlier} PRIVATE fmt::fmt ${ARGN})
  target_compile_options(retrace_${name} PRIVATE ${layer_options})
  target_precompile_headers(retrace_${name} REUSE_FROM retrace_layer_headers)
  file(GLOB headers CONFIGURE_DEPENDS include/retrace/*)
  if(WIN32) # where the command compiles with the kit, and a link needs a privilege
    return()
  endif()
  foreach(header IN LISTS headers)
    cmake_path(GET header FILENAME leaf)
    file(CREATE_LINK ${header} ${PROJECT_BINARY_DIR}/include/retrace/${leaf} SYMBOLIC)
  endforeach()
endfunction()

# What a program needs to compile against the library.
function(retrace_offer_api target)
  foreach(layer IN LISTS RETRACE_LAYERS)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/${layer}/include>)
  endforeach()
  target_compile_options(${target} INTERFACE -ffp-contract=off)
  target_compile_features(${target} PUBLIC cxx_std_20)
endfunction()

# Lets the target's sources include FILE's name with .inc added, which lists its bytes.
function(retrace_embed target file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
  cmake_path(GET file FILENAME leaf)
  file(CONFIGURE OUTPUT ${leaf}.inc CONTENT "${bytes}\n")
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
