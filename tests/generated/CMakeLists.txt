# Ports must compile under the project's own warnings. These are built, and never run.
file(GLOB programs CONFIGURE_DEPENDS *.bas)
list(APPEND programs ${PROJECT_SOURCE_DIR}/tests/suites/flow.bas ${PROJECT_SOURCE_DIR}/tests/suites/handlers.bas)

add_library(generated-ports OBJECT)
target_link_libraries(generated-ports PRIVATE retrace::retrace)
target_compile_options(generated-ports PRIVATE -O0)
set_target_properties(generated-ports PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  add_custom_command(OUTPUT ${name}.cpp COMMAND retrace_cli port ${program} -o ${name}.cpp
                     DEPENDS retrace_cli ${program} VERBATIM)
  target_sources(generated-ports PRIVATE ${name}.cpp)
endforeach()
