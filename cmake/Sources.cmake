# Libraries that are built from their sources. Each is the file that Debian publishes, held to its hash.
# To build without a network, unpack it and name its folder in FETCHCONTENT_SOURCE_DIR_<NAME>.
include(FetchContent)

# Sets NAME_SOURCE_DIR. `file` is its path in Debian's pool. The snapshot archive has it by its SHA-1 when the pool
# no longer does. Other addresses may follow. The library's own CMakeLists.txt is not read.
macro(retrace_fetch name file sha1 sha256)
  get_filename_component(leaf ${file} NAME)
  FetchContent_Declare(
    ${name}
    URL http://deb.debian.org/debian/pool/main/${file} ${ARGN} https://snapshot.debian.org/file/${sha1}/${leaf}
    URL_HASH SHA256=${sha256}
    SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

# Declares a static library of those C files of the folder that match the patterns. NAME::NAME is also retrace_NAME.
function(retrace_build_library alias folder)
  string(REGEX REPLACE ".*:" retrace_ target ${alias})
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} SYSTEM PUBLIC ${folder})
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O2> -w)
  add_library(${alias} ALIAS ${target})
endfunction()
