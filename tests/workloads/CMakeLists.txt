add_executable(planets-workload planets.cpp)
target_link_libraries(planets-workload PRIVATE test_setup)
