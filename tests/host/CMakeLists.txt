find_package(PNG REQUIRED)
find_package(GIF REQUIRED)

retrace_add_tests(host)
target_link_libraries(test-host PRIVATE PNG::PNG GIF::GIF)
