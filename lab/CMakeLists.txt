find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(retrace_lab STATIC ${sources})
retrace_join_sources(retrace_lab)
retrace_leave_unoptimised(src/command.cpp)
retrace_leave_unoptimised(src/measure/json.cpp)
target_compile_options(retrace_lab PRIVATE $<$<CONFIG:Release>:-O1>)
target_include_directories(retrace_lab PUBLIC include PRIVATE src ${PROJECT_SOURCE_DIR}/host/src
                                                      ${PROJECT_SOURCE_DIR}/app/src)
target_link_libraries(retrace_lab PUBLIC retrace::retrace PRIVATE fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
