retrace_add_tests(video)
add_dependencies(test-video retrace_cli)
