file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(retrace_interpreter STATIC ${sources})
retrace_join_sources(retrace_interpreter)
# Of all the sources this takes longest to compile, and has the least to gain from more than -O1.
set_source_files_properties(src/builtins.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
target_include_directories(retrace_interpreter PUBLIC include PRIVATE src)
target_link_libraries(retrace_interpreter PUBLIC retrace_language retrace::retrace)
target_compile_options(retrace_interpreter PRIVATE -ftls-model=initial-exec $<$<CONFIG:Release>:-O2>)
