find_package(CLI11 REQUIRED)
include(GNUInstallDirs)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(retrace_cli ${sources})
retrace_join_sources(retrace_cli)
retrace_leave_unoptimised(src/main.cpp)
set_target_properties(retrace_cli PROPERTIES OUTPUT_NAME retrace)
target_include_directories(retrace_cli PRIVATE src)
target_link_libraries(retrace_cli PRIVATE retrace_porter fmt::fmt CLI11::CLI11)
target_compile_options(retrace_cli PRIVATE $<$<CONFIG:Release>:-O1>)

# `retrace lab` is a program of its own, so that the other verbs start without loading the runtime and SDL.
add_executable(retrace-lab lab_main.cpp)
target_link_libraries(retrace-lab PRIVATE retrace_lab)
add_dependencies(retrace_cli retrace retrace-lab)

# `retrace run` finds the runtime from its own folder, so that a prefix can be moved.
file(RELATIVE_PATH to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set_target_properties(retrace-lab PROPERTIES INSTALL_RPATH "$ORIGIN/${to_lib}")
install(TARGETS retrace-lab)
set_property(
  SOURCE src/toolchain.cpp
  PROPERTY COMPILE_DEFINITIONS RETRACE_TO_LIB="${to_lib}" RETRACE_TO_INCLUDE="${to_include}"
           RETRACE_SANITIZE="${RETRACE_SANITIZE}" RETRACE_COMPILER="${CMAKE_CXX_COMPILER}")
set_property(SOURCE src/main.cpp PROPERTY COMPILE_DEFINITIONS RETRACE_VERSION="${PROJECT_VERSION}")
