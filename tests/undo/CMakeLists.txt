retrace_add_tests(undo)
add_dependencies(test-undo retrace_cli)
