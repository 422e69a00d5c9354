# libretrace: the devices, the hosts and the API. It is shared, so that a port links in a moment.

set(RETRACE_LAYERS text pit ega emu host runtime app)

add_library(retrace SHARED)
add_library(retrace::retrace ALIAS retrace)
foreach(layer IN LISTS RETRACE_LAYERS)
  target_link_libraries(retrace PRIVATE retrace_${layer})
  target_include_directories(retrace INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/${layer}/include>)
endforeach()
target_compile_features(retrace PUBLIC cxx_std_20)
target_link_options(retrace PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(retrace PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
