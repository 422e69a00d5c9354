# Each file is the libFuzzer program fuzz-NAME. Other builds only compile it, so that it cannot rot.
# As a test, each tries a fixed number of inputs from a fixed seed, starting from the examples that the tests have.
set(examples_for_source ${PROJECT_SOURCE_DIR}/samples/course ${PROJECT_SOURCE_DIR}/tests/gw)
set(examples_for_archive ${PROJECT_SOURCE_DIR}/tests/archives)
set(examples_for_save ${PROJECT_SOURCE_DIR}/tests/language/saves)
set(examples_for_recording ${PROJECT_SOURCE_DIR}/tests/replay/format-1)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  if(RETRACE_FUZZ)
    add_executable(fuzz-${name} ${source})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    set(found ${CMAKE_CURRENT_BINARY_DIR}/${name}) # libFuzzer writes into the first folder that it is given
    file(MAKE_DIRECTORY ${found})
    add_test(NAME "fuzz: ${name}" COMMAND fuzz-${name} -seed=1 -runs=2000 -max_total_time=10 -max_len=10000 ${found}
                                          ${examples_for_${name}})
  else()
    add_library(fuzz-${name} OBJECT ${source})
    target_compile_options(fuzz-${name} PRIVATE -O0)
  endif()
  target_link_libraries(fuzz-${name} PRIVATE test_setup)
endforeach()
