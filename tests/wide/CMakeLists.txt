# The maths functions must give the same bits with every kind of Wide. Each program has its own copy of them.
function(retrace_add_wide_checksums kind)
  set(values ${PROJECT_SOURCE_DIR}/runtime/src/values)
  add_executable(wide-${kind} checksums.cpp ${values}/maths.cpp ${values}/trigonometry.cpp ${values}/wide_maths.cpp)
  target_link_libraries(wide-${kind} PRIVATE test_setup)
  target_compile_options(wide-${kind} PRIVATE ${ARGN})
  add_test(NAME "wide: checksums, ${kind}" COMMAND wide-${kind})
endfunction()

retrace_add_wide_checksums(default)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  retrace_add_wide_checksums(software -DRETRACE_SOFTWARE_WIDE)
  retrace_add_wide_checksums(long-double-64 -mlong-double-64) # as on Apple's Arm processors
endif()
