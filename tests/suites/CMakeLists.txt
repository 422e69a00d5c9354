# Each NAME.bas reports on itself in RESULT.TXT; NAME.expected is what QBasic 1.1 wrote there.
file(GLOB suites CONFIGURE_DEPENDS *.bas)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME "suite: ${name}"
           COMMAND ${CMAKE_COMMAND} -DRETRACE=$<TARGET_FILE:retrace_cli> -DSUITE=${suite}
                   -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${name} -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
  set_tests_properties("suite: ${name}" PROPERTIES TIMEOUT 300 ENVIRONMENT RETRACE_CACHE=${PROJECT_BINARY_DIR}/cache)
endforeach()
