# libretrace: all the layers in one library. It is shared, so that a port links in a moment.
add_library(retrace SHARED)
add_library(retrace::retrace ALIAS retrace)
target_link_libraries(retrace PRIVATE ${layer_targets} retrace_line_table)
target_link_options(retrace PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(retrace PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
retrace_offer_api(retrace)
