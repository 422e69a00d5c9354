# Each layer links with only those before it, so none can declare what a later one defines.
file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
add_library(empty_main OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty_main.cpp)
set(so_far "")
foreach(layer IN LISTS RETRACE_LAYERS)
  list(APPEND so_far retrace_${layer})
  if(NOT layer STREQUAL host) # which libretrace links
    add_executable(up-to-${layer})
    target_link_libraries(up-to-${layer} PRIVATE empty_main ${so_far})
  endif()
endforeach()

# A file that is compiled as a part of dos/ finds an earlier folder's public header, and nothing else.
function(retrace_try_include name header)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include ${header}\n")
  add_library(include-${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_include_directories(include-${name} PRIVATE $<TARGET_PROPERTY:retrace_dos,INCLUDE_DIRECTORIES>)
  add_test(NAME "layers: ${name}" COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target include-${name})
  set_tests_properties("layers: ${name}" PROPERTIES RESOURCE_LOCK build_tree ${ARGN})
endfunction()
set(refused PASS_REGULAR_EXPRESSION "No such file|file not found")
retrace_try_include(earlier-is-found "<retrace/emu/cpu.hpp>")
retrace_try_include(later-is-refused "<retrace/basic/error.hpp>" ${refused})
retrace_try_include(private-is-refused "\"rom.hpp\"" ${refused})

add_executable(dos-alone dos_alone.cpp)
target_include_directories(dos-alone PRIVATE ..)
target_link_libraries(dos-alone PRIVATE retrace_pit retrace_ega retrace_emu retrace_dos)
add_test(NAME "layers: machine code writes a file with no BASIC anywhere" COMMAND dos-alone)
