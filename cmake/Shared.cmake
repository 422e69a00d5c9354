# libretrace: all the layers in one library. It is shared, so that a port links in a moment.
get_property(RETRACE_LAYERS GLOBAL PROPERTY RETRACE_LAYERS)
list(TRANSFORM RETRACE_LAYERS PREPEND retrace_ OUTPUT_VARIABLE layer_targets)

# What a program needs to compile against the library.
function(retrace_offer_api target)
  foreach(layer IN LISTS RETRACE_LAYERS)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/${layer}/include>)
  endforeach()
  target_compile_options(${target} INTERFACE -ffp-contract=off)
  target_compile_features(${target} PUBLIC cxx_std_20)
endfunction()

add_library(retrace SHARED)
add_library(retrace::retrace ALIAS retrace)
target_link_libraries(retrace PRIVATE ${layer_targets} retrace_line_table)
target_link_options(retrace PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(retrace PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
retrace_offer_api(retrace)
