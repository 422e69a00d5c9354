file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(retrace_porter STATIC ${sources})
retrace_join_sources(retrace_porter)
target_include_directories(retrace_porter PUBLIC include PRIVATE src)
target_link_libraries(retrace_porter PUBLIC retrace_language PRIVATE retrace_text fmt::fmt)
# It ports 10,000 lines in a blink either way, and builds in half the time.
target_compile_options(retrace_porter PRIVATE $<$<CONFIG:Release>:-O1>)
