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

function(retrace_add_shared_library target)
  add_library(${target} SHARED)
  foreach(layer IN LISTS RETRACE_LAYERS)
    target_link_libraries(${target} PRIVATE retrace_${layer})
  endforeach()
  retrace_offer_api(${target})
  target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
endfunction()

retrace_add_shared_library(retrace)
add_library(retrace::retrace ALIAS retrace)
set_target_properties(retrace PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
