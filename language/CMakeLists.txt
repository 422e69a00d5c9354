file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(retrace_language_objects OBJECT ${sources})
retrace_join_sources(retrace_language_objects)
target_include_directories(retrace_language_objects PRIVATE include src ../runtime/include) # for Wide alone
target_link_libraries(retrace_language_objects PRIVATE retrace_text fmt::fmt)
# It reads 10,000 lines in a blink either way, and builds in half the time.
target_compile_options(retrace_language_objects PRIVATE -fno-semantic-interposition $<$<CONFIG:Release>:-O1>)

# The objects go into libretrace with the interpreter's. These headers are not installed.
add_library(retrace_language INTERFACE)
target_include_directories(retrace_language INTERFACE include)
target_link_libraries(retrace_language INTERFACE retrace::retrace)
