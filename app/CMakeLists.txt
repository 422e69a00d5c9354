find_package(CLI11 REQUIRED)

retrace_add_layer(app retrace_runtime retrace_host)
target_include_directories(retrace_app PRIVATE ${PROJECT_SOURCE_DIR}/runtime/src ${PROJECT_SOURCE_DIR}/host/src)
target_link_libraries(retrace_app PRIVATE CLI11::CLI11)
retrace_leave_unoptimised(src/command_line.cpp)
set_property(SOURCE src/command_line.cpp PROPERTY COMPILE_DEFINITIONS RETRACE_VERSION="${PROJECT_VERSION}")
