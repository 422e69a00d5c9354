retrace_add_layer(language)
if(NOT EMSCRIPTEN)
  target_compile_options(retrace_language PRIVATE $<$<CONFIG:Release>:-O2>)
  # Of all the sources this takes longest to compile, and has the least to gain from more than -O1.
  set_source_files_properties(src/interpreter/builtins.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()
