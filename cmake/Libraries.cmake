# The libraries that both the native build and the page's need. host/ finds those that only it uses.
include(${CMAKE_CURRENT_LIST_DIR}/Sources.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/X86emu.cmake)

# Declares NAME for a library that is only headers. Emscripten must not see the rest of this system's, so only the
# library's own file or folder is linked into the build.
function(retrace_find_headers name header)
  string(REGEX MATCH "^[^/]+" top ${header})
  find_path(RETRACE_${top}_FOLDER ${header} PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
  file(CREATE_LINK ${RETRACE_${top}_FOLDER}/${top} ${PROJECT_BINARY_DIR}/headers/${top} SYMBOLIC)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${PROJECT_BINARY_DIR}/headers)
endfunction()

retrace_find_headers(retrace::json nlohmann/json.hpp)
retrace_find_headers(retrace::xxhash xxhash.h)
if(EMSCRIPTEN)
  retrace_find_headers(fmt::fmt fmt/format.h)
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
  retrace_fetch(zlib z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz 3b19b81105d3436095134a648c521b678905eaac
                60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)
  set(parts adler32 crc32 inffast inflate inftrees zutil)
  list(TRANSFORM parts REPLACE ".+" "${zlib_SOURCE_DIR}/\\0.c")
  add_library(retrace_zlib STATIC ${parts})
  target_include_directories(retrace_zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
  target_compile_options(retrace_zlib PRIVATE -Os -w -DDYNAMIC_CRC_TABLE)
  add_library(ZLIB::ZLIB ALIAS retrace_zlib)
else()
  find_package(ZLIB REQUIRED)
  find_package(fmt 9 REQUIRED)
endif()

retrace_add_precompiled_headers(retrace_layer_headers)
target_compile_options(retrace_layer_headers PRIVATE ${layer_options})
