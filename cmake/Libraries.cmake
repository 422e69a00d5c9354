# The libraries that both the native build and the page's need. host/ finds those that only it uses.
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
else()
  find_package(fmt 9 REQUIRED)
endif()

retrace_add_precompiled_headers(retrace_layer_headers)
target_compile_options(retrace_layer_headers PRIVATE ${layer_options})
