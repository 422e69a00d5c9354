# libretrace: the devices, the hosts and the API. It is shared, so that a port links in a moment.

set(RETRACE_LAYERS text pit ega emu host runtime app)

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
foreach(layer IN LISTS RETRACE_LAYERS)
  target_link_libraries(retrace PRIVATE retrace_${layer})
endforeach()
retrace_offer_api(retrace)
target_link_options(retrace PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(retrace PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
