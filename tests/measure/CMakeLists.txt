find_package(nlohmann_json REQUIRED)

retrace_add_tests(measure)
add_dependencies(test-measure retrace_cli course)
target_link_libraries(test-measure PRIVATE nlohmann_json::nlohmann_json)
