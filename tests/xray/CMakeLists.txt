retrace_add_tests(xray)
# Otherwise the test's own host would be the innermost line of the user's.
target_compile_options(test-xray PRIVATE -g0)

foreach(level 0 2)
  add_library(xray_subject_${level} OBJECT subject/subject.cpp)
  target_link_libraries(xray_subject_${level} PRIVATE retrace::retrace)
  target_compile_options(xray_subject_${level} PRIVATE -g -O${level})
  target_compile_definitions(xray_subject_${level} PRIVATE SUBJECT=subject_at_level_${level})
  target_link_libraries(test-xray PRIVATE xray_subject_${level})
endforeach()
