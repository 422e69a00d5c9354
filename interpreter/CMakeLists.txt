file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(retrace_interpreter_objects OBJECT ${sources})
retrace_join_sources(retrace_interpreter_objects)
# Of all the sources this takes longest to compile, and has the least to gain from more than -O1.
set_source_files_properties(src/builtins.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
target_include_directories(retrace_interpreter_objects PRIVATE include src ../language/include ../runtime/src ../app/src
                                                               ../host/src)
target_link_libraries(retrace_interpreter_objects PRIVATE retrace_app)
target_compile_options(retrace_interpreter_objects PRIVATE ${layer_options} $<$<CONFIG:Release>:-O2>)

# CHAIN needs the interpreter, so the libraries hold it. In the archive it is apart from the rest, and only a
# program that names CHAIN or RUN with a file gets it.
foreach(library retrace retrace_static)
  if(TARGET ${library})
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:retrace_language_objects>
                                      $<TARGET_OBJECTS:retrace_interpreter_objects>)
  endif()
endforeach()

add_library(retrace_interpreter INTERFACE)
target_include_directories(retrace_interpreter INTERFACE include)
target_link_libraries(retrace_interpreter INTERFACE retrace_language)
