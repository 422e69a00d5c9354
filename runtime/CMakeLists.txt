find_package(CLI11 REQUIRED)

retrace_add_layer(runtime retrace_host)
target_link_libraries(retrace_runtime PRIVATE CLI11::CLI11)
set_property(SOURCE src/core/command_line.cpp PROPERTY COMPILE_DEFINITIONS RETRACE_VERSION="${PROJECT_VERSION}")
