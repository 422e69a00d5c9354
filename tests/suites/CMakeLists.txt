# Each NAME.bas reports on itself in RESULT.TXT; NAME.expected is what QBasic 1.1 wrote there.

# Holds the suite to its recording. The other arguments are definitions for check.cmake.
function(retrace_add_suite way name)
  set(suites ${PROJECT_SOURCE_DIR}/tests/suites)
  add_test(NAME "suite: ${name}, ${way}"
           COMMAND ${CMAKE_COMMAND} -DRETRACE=$<TARGET_FILE:retrace_cli> -DSUITE=${suites}/${name}.bas ${ARGN}
                   -DFOLDER=${PROJECT_BINARY_DIR}/tests/suites/${way}/${name} -P ${suites}/check.cmake)
  set_tests_properties("suite: ${name}, ${way}" PROPERTIES TIMEOUT 300 ENVIRONMENT RETRACE_CACHE=${PROJECT_BINARY_DIR}/cache)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS *.bas)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  retrace_add_suite(interpreted ${name})
  retrace_add_suite(observed ${name} -DOBSERVED=ON)
  retrace_add_suite(compiled ${name} -DOPTION=--compile)
endforeach()
foreach(name arithmetic meaning order)
  retrace_add_suite(optimized ${name} -DOPTION=--optimize)
endforeach()

# What `retrace port` writes for a reader must compile under the project's own warnings, and mean the same.
function(retrace_add_port target source)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE retrace::retrace)
  target_compile_options(${target} PRIVATE -O0)
endfunction()

file(GLOB never_run CONFIGURE_DEPENDS compiled-only/*.bas)
foreach(program IN ITEMS calls.bas chain.bas flow.bas handlers.bas meaning.bas order.bas LISTS never_run)
  cmake_path(GET program STEM name)
  cmake_path(ABSOLUTE_PATH program)
  add_custom_command(OUTPUT ${name}.cpp COMMAND retrace_cli port ${program} -o ${name}.cpp
                     DEPENDS retrace_cli ${program} VERBATIM)
  retrace_add_port(port-${name} ${name}.cpp)
  if(NOT program IN_LIST never_run)
    retrace_add_suite(ported ${name} -DPROGRAM=$<TARGET_FILE:port-${name}>)
  endif()
endforeach()
