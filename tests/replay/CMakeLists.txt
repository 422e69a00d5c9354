retrace_add_tests(replay)
add_dependencies(test-replay retrace_cli)

set(name "replay: a game played in a window repeats without one")
add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/play-by-hand $<TARGET_FILE:retrace_cli>)
set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300 RESOURCE_LOCK x_display)
