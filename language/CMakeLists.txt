file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(retrace_language STATIC ${sources})
retrace_join_sources(retrace_language)
target_include_directories(retrace_language PUBLIC include PRIVATE src)
target_link_libraries(retrace_language PRIVATE retrace_text fmt::fmt)
# It reads 10,000 lines in a blink either way, and builds in half the time.
target_compile_options(retrace_language PRIVATE $<$<CONFIG:Release>:-O1>)
