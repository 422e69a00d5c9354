retrace_add_tests(archives)
add_dependencies(test-archives retrace_cli)
