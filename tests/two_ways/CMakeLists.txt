retrace_add_tests(two_ways)
add_dependencies(test-two_ways retrace_cli)

add_executable(random-program tool/main.cpp random_program.cpp)
target_include_directories(random-program PRIVATE ..)
target_compile_options(random-program PRIVATE -O0)
