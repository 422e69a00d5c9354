retrace_add_tests(cli)
add_dependencies(test-cli retrace_cli)
