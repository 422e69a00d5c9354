retrace_add_tests(gw)
add_dependencies(test-gw retrace_cli)
