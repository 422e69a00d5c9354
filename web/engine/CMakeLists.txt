# Retrace as WebAssembly: the library's own sources, with this folder in place of the window and the system.

include(${PROJECT_SOURCE_DIR}/cmake/BuildTime.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/X86emuFromSource.cmake)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# fmt and CLI11 are only headers. The rest of this system's must stay out of sight.
foreach(header fmt/format.h CLI/CLI.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_HEADERS ${header} PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/headers)
  file(CREATE_LINK ${${library}_HEADERS}/${library} ${CMAKE_CURRENT_BINARY_DIR}/headers/${library} SYMBOLIC)
endforeach()

# The C library's iconv without its tables for Chinese, Japanese and Korean, a tenth of the download.
set(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl)
file(COPY ${musl}/src/locale/iconv.c DESTINATION iconv)
foreach(table big5 gb18030 hkscs jis0208 ksc revjis)
  file(CONFIGURE OUTPUT iconv/${table}.h CONTENT "0")
endforeach()
add_library(iconv OBJECT ${CMAKE_CURRENT_BINARY_DIR}/iconv/iconv.c)
target_include_directories(iconv PRIVATE ${musl}/src/locale ${musl}/src/include ${musl}/src/internal
                                         ${musl}/arch/emscripten ${EMSCRIPTEN_ROOT_PATH}/system/lib/pthread)
target_compile_options(iconv PRIVATE -Oz -w)

add_library(setup INTERFACE)
target_include_directories(setup SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/headers)
target_compile_definitions(setup INTERFACE FMT_HEADER_ONLY RETRACE_VERSION="${PROJECT_VERSION}")
target_compile_options(setup INTERFACE -fexceptions -ffp-contract=off -Wall -Wextra -Wpedantic)
target_link_libraries(setup INTERFACE retrace_x86emu)

set(native_only host/src/window/ "host/src/record/(gif|matroska|png|recorder|video)" "lab/src/(command|[eof])"
                "host/src/platform/(child|compiled|debug|durable|file|process|signals|stack)" app/src/undo/
                "measure/(json|measure|page)\\.")
list(JOIN native_only | native_only)
# player.cpp stands in for these.
set(playground_only xray/xray.cpp measure/measurer.cpp measure/verdict.cpp)
list(TRANSFORM playground_only PREPEND ${PROJECT_SOURCE_DIR}/host/src/)

# Every byte is downloaded, so only what runs for each frame is optimised for speed.
function(add_part folder optimisation)
  set(root ${PROJECT_SOURCE_DIR}/${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
  list(FILTER sources EXCLUDE REGEX "${native_only}")
  list(REMOVE_ITEM sources ${playground_only})
  add_library(retrace_${folder} OBJECT ${sources})
  retrace_join_sources(retrace_${folder})
  target_include_directories(setup INTERFACE ${root}/include)
  target_include_directories(retrace_${folder} PRIVATE ${root}/src ${private_headers})
  target_compile_options(retrace_${folder} PRIVATE ${optimisation})
  target_link_libraries(retrace_${folder} PRIVATE setup)
  set(parts ${parts} retrace_${folder} PARENT_SCOPE)
endfunction()

set(private_headers ${PROJECT_SOURCE_DIR}/runtime/src ${PROJECT_SOURCE_DIR}/host/src ${PROJECT_SOURCE_DIR}/app/src)
foreach(folder pit ega emu host)
  add_part(${folder} -Os)
endforeach()
foreach(folder text runtime app language porter interpreter lab)
  add_part(${folder} -Oz)
endforeach()
target_compile_options(retrace_interpreter PRIVATE -fno-rtti) # its closures have very long names
set_source_files_properties(${PROJECT_SOURCE_DIR}/host/src/xray/canvas.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                                                     COMPILE_OPTIONS "-O2;-msimd128")
include(${PROJECT_SOURCE_DIR}/emu/fonts/Embed.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(player|playground)\\.cpp$")
add_library(page OBJECT ${sources})

# Asyncify lets the window sleep in the middle of a statement. What never-sleeps.txt lists never leads there, and is
# smaller for being left out. Binaryen may optimise only afterwards, or it would merge functions of both kinds.
function(add_engine name)
  cmake_parse_arguments(PARSE_ARGV 1 engine "" "" "PARTS;NEVER_SLEEPS")
  file(STRINGS never-sleeps.txt never_sleeps)
  list(APPEND never_sleeps ${engine_NEVER_SLEEPS})
  list(JOIN never_sleeps "\n" never_sleeps)
  set(list_file ${CMAKE_CURRENT_BINARY_DIR}/${name}-never-sleeps.txt)
  file(CONFIGURE OUTPUT ${list_file} CONTENT "${never_sleeps}\n")
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE page iconv ${engine_PARTS} embind)
  target_link_options(
    ${name} PRIVATE -O1 -sBINARYEN_EXTRA_PASSES=-Oz -fexceptions -sASYNCIFY -sASYNCIFY_STACK_SIZE=1048576
    -sASYNCIFY_REMOVE=@${list_file} -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=1GB -sWASM_BIGINT -sMODULARIZE -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  set_property(TARGET ${name} PROPERTY LINK_DEPENDS ${list_file})
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS never-sleeps.txt)

add_engine(playground PARTS ${parts} NEVER_SLEEPS "retrace::porter::*" "retrace::Verdict::*" "retrace::Xray::draw()")
target_sources(playground PRIVATE ${playground_only})
set_source_files_properties(${playground_only} PROPERTIES COMPILE_OPTIONS "-Os;-Wno-conversion")
list(REMOVE_ITEM parts retrace_porter retrace_lab)
add_engine(player PARTS ${parts})
foreach(target page playground player)
  target_include_directories(${target} PRIVATE ${private_headers} ${PROJECT_SOURCE_DIR}/lab/src)
  target_compile_options(${target} PRIVATE -O2 -msimd128 -Wconversion -Wno-sign-conversion)
  target_link_libraries(${target} PRIVATE setup)
endforeach()
