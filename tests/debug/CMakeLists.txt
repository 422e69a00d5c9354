retrace_add_tests(debug)
target_sources(test-debug PRIVATE ../two_ways/random_program.cpp)
add_dependencies(test-debug retrace_cli)
