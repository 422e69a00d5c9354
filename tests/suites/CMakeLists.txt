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

# What the porter of release 0.1.0 wrote, and a sample of that release with its trace. These files never change.
file(GLOB released CONFIGURE_DEPENDS released/*.port)
set_source_files_properties(${released} PROPERTIES LANGUAGE CXX)
foreach(port IN LISTS released)
  cmake_path(GET port STEM name)
  retrace_add_port(released-${name} ${port})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.expected)
    retrace_add_suite(released ${name} -DPROGRAM=$<TARGET_FILE:released-${name}>)
  elseif(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/released/${name}.csv)
    add_test(NAME "sample: ${name}, released"
             COMMAND sh -c [["$1" --headless --seconds 0.4 --trace "$2.csv" && diff "$2.csv" "$3/$2.csv"]] sh
                     $<TARGET_FILE:released-${name}> ${name} ${CMAKE_CURRENT_SOURCE_DIR}/released)
  endif()
endforeach()
