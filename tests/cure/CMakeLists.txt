retrace_add_tests(cure)
add_dependencies(test-cure retrace_cli)
