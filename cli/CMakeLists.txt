include(GNUInstallDirs)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(retrace_cli ${sources})
retrace_join_sources(retrace_cli)
foreach(source main export pages gallery/card gallery/site lab/command lab/measure/json debug/adapter debug/values debug/wire)
  retrace_leave_unoptimised(src/${source}.cpp)
endforeach()
set_target_properties(retrace_cli PROPERTIES OUTPUT_NAME retrace)
target_include_directories(retrace_cli PRIVATE src)
target_link_libraries(retrace_cli PRIVATE retrace fmt::fmt CLI11::CLI11 retrace::json ZLIB::ZLIB)
retrace_embed(retrace_cli ${PROJECT_SOURCE_DIR}/samples/experiment/planets.bas)
target_compile_options(retrace_cli PRIVATE $<$<CONFIG:Release>:-O1>)
if(TARGET retrace_static)
  add_dependencies(retrace_cli retrace_static)
endif()

# The command finds the runtime from its own folder, so that a prefix can be moved.
file(RELATIVE_PATH to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
target_compile_definitions(
  retrace_cli PRIVATE RETRACE_TO_LIB="${to_lib}" RETRACE_TO_INCLUDE="${to_include}" RETRACE_VERSION="${PROJECT_VERSION}"
                      RETRACE_SANITIZE="${RETRACE_SANITIZE}" RETRACE_COMPILER="${CMAKE_CXX_COMPILER}"
                      RETRACE_TO_DATA="${to_data}" RETRACE_STATIC_NEEDS="$<JOIN:${RETRACE_STATIC_NEEDS}, >")
