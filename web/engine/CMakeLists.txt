# Retrace as WebAssembly: every layer up to lab/, with this folder in place of host/.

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

# Every byte is downloaded, so only what runs for each frame is optimised for speed.
foreach(layer pit ega emu runner lab)
  target_compile_options(retrace_${layer} PRIVATE -Os)
endforeach()
foreach(layer dos runtime language)
  target_compile_options(retrace_${layer} PRIVATE -Oz)
endforeach()
target_compile_options(retrace_language PRIVATE -fno-rtti) # the interpreter's closures have very long names
set_source_files_properties(${PROJECT_SOURCE_DIR}/lab/src/xray/canvas.cpp TARGET_DIRECTORY retrace_lab
                            PROPERTIES COMPILE_OPTIONS "-O2;-msimd128")

get_property(layers GLOBAL PROPERTY RETRACE_LAYERS)
list(TRANSFORM layers PREPEND retrace_)
add_library(page OBJECT job.cpp main.cpp page.cpp stack.cpp window.cpp)
target_link_libraries(page PUBLIC retrace_lab fmt::fmt)
target_compile_options(page PUBLIC -O2 -msimd128)

# The linker leaves out what an engine does not call, so the player has no X-ray, porter or measuring. The other
# arguments add to never-sleeps.txt.
#
# Asyncify lets the window sleep in the middle of a statement. What never-sleeps.txt lists never leads there, and is
# smaller for being left out. Binaryen may optimise only afterwards, or it would merge functions of both kinds.
function(add_engine name)
  file(STRINGS never-sleeps.txt never_sleeps)
  list(APPEND never_sleeps ${ARGN})
  list(JOIN never_sleeps "\n" never_sleeps)
  set(list_file ${CMAKE_CURRENT_BINARY_DIR}/${name}-never-sleeps.txt)
  file(CONFIGURE OUTPUT ${list_file} CONTENT "${never_sleeps}\n")
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE page iconv ${layers} embind)
  target_link_options(
    ${name} PRIVATE -O1 -sBINARYEN_EXTRA_PASSES=-Oz -fexceptions -sASYNCIFY -sASYNCIFY_STACK_SIZE=1048576
    -sASYNCIFY_REMOVE=@${list_file} -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=1GB -sWASM_BIGINT -sMODULARIZE -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${list_file} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS never-sleeps.txt)

add_engine(playground "retrace::porter::*" "retrace::Verdict::*" "retrace::Xray::draw()" "nlohmann::*"
           "retrace::web::DebugPanels::*" "retrace::interpreter::Query::*" "retrace::interpreter::ImageCallStack::*")
target_sources(playground PRIVATE debugging.cpp preview.cpp)
add_engine(player)
