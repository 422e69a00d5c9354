find_package(Catch2 REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${Catch2_DIR})
include(Catch)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# What every test, benchmark and fuzzer may use, the private headers included.
add_library(test_setup INTERFACE)
target_include_directories(test_setup INTERFACE .)
foreach(layer IN LISTS RETRACE_LAYERS)
  target_include_directories(test_setup INTERFACE ${PROJECT_SOURCE_DIR}/${layer}/src)
endforeach()
target_link_libraries(test_setup INTERFACE retrace::retrace fmt::fmt)
target_compile_definitions(test_setup INTERFACE RETRACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                RETRACE_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC test_setup Catch2::Catch2)
target_compile_options(test_support PUBLIC -O0) # tests take far longer to compile than to run
if(RETRACE_SANITIZE)
  target_compile_definitions(test_support PUBLIC RETRACE_SANITIZED)
endif()

retrace_add_precompiled_headers(test_headers <fstream> <random> <sstream> support/catch.hpp)
target_link_libraries(test_headers PRIVATE test_support)
set_target_properties(test_headers PROPERTIES POSITION_INDEPENDENT_CODE OFF)

function(retrace_add_tests area)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${area}/*.cpp)
  add_executable(test-${area} ${sources})
  retrace_join_sources(test-${area})
  target_precompile_headers(test-${area} REUSE_FROM test_headers)
  set_target_properties(test-${area} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_link_libraries(test-${area} PRIVATE test_support)
  catch_discover_tests(test-${area} TEST_PREFIX "${area}: " PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "Skipped:")
endfunction()

# A folder with a CMakeLists.txt speaks for itself; any other becomes the Catch2 program test-FOLDER.
file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM areas support)
foreach(area IN LISTS areas)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${area}/CMakeLists.txt)
    add_subdirectory(${area})
  elseif(sources)
    retrace_add_tests(${area})
  endif()
endforeach()
