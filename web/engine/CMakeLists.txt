# Retrace as WebAssembly: every layer up to lab/, with this folder in place of host/.

# Every byte is downloaded, so only what runs for each frame is optimised for speed.
foreach(layer pit ega emu runtime)
  target_compile_options(retrace_${layer} PRIVATE -O2 -msimd128 -msse2)
endforeach()
foreach(layer language runner lab)
  target_compile_options(retrace_${layer} PRIVATE -Os)
endforeach()
target_compile_options(retrace_dos PRIVATE -Oz)
target_compile_options(retrace_language PRIVATE -fno-rtti) # the interpreter's closures have very long names
set_source_files_properties(${PROJECT_SOURCE_DIR}/lab/src/xray/canvas.cpp TARGET_DIRECTORY retrace_lab
                            PROPERTIES COMPILE_OPTIONS "-O2;-msimd128")

get_property(layers GLOBAL PROPERTY RETRACE_LAYERS)
list(TRANSFORM layers PREPEND retrace_)
add_library(page OBJECT compiled.cpp job.cpp page.cpp stack.cpp window.cpp)
target_link_libraries(page PUBLIC retrace_lab fmt::fmt)
target_include_directories(page PRIVATE ${PROJECT_SOURCE_DIR}/host/include) # for qb::run
target_compile_options(page PUBLIC -O2 -msimd128)

set(linking
    -O1 -mbulk-memory -sBINARYEN_EXTRA_PASSES=--pass-arg=asyncify-asserts,-Oz -fexceptions -lembind -sASYNCIFY -sASYNCIFY_STACK_SIZE=1048576 -sSTACK_SIZE=8MB
    -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sWASM_BIGINT -sMODULARIZE -sEXPORT_NAME=createEngine
    -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)

# For a user's C++, in which any function may sleep.
retrace_add_kit(retrace web PARTS page ${layers} retrace_x86emu retrace_ZLIB LINKING ${linking})

# The linker leaves out what an engine does not call, so the player has no X-ray, porter or measuring. The other
# arguments add to never-sleeps.txt.
#
# Asyncify lets the window sleep in the middle of a statement. What never-sleeps.txt lists never leads there, and is
# smaller and quicker for being left out. Should one of them ever be slept in, asyncify-asserts stops the engine, and the
# suites, which sleep at every frame, fail. Binaryen may optimise only afterwards, or it would merge functions of both kinds.
function(add_engine name)
  file(STRINGS never-sleeps.txt never_sleeps)
  list(APPEND never_sleeps ${ARGN})
  list(JOIN never_sleeps "\n" never_sleeps)
  set(list_file ${CMAKE_CURRENT_BINARY_DIR}/${name}-never-sleeps.txt)
  file(CONFIGURE OUTPUT ${list_file} CONTENT "${never_sleeps}\n")
  add_executable(${name} ${name}.cpp main.cpp)
  target_link_libraries(${name} PRIVATE page ${layers})
  target_link_options(${name} PRIVATE ${linking} -sASYNCIFY_REMOVE=@${list_file})
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${list_file} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS never-sleeps.txt)

add_engine(playground "retrace::porter::*" "retrace::Verdict::*" "retrace::Xray::draw()" "nlohmann::*"
           "retrace::web::DebugPanels::*" "retrace::interpreter::Query::*" "retrace::interpreter::ImageCallStack::*")
target_sources(playground PRIVATE debugging.cpp preview.cpp)
add_engine(player)
