find_package(SDL2 REQUIRED)

retrace_add_tests(window)
target_link_libraries(test-window PRIVATE SDL2::SDL2)

# These scripts exit with 77 where their display server is not installed.
function(add_display_test name script)
  add_test(NAME "window: ${name}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:retrace_cli>)
  set_tests_properties("window: ${name}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 RESOURCE_LOCK x_display
                                                    ENVIRONMENT RETRACE_CACHE=${PROJECT_BINARY_DIR}/cache)
endfunction()

add_display_test("real keys of several layouts reach the program" type-keys)
add_display_test("the X-ray obeys real keys and clicks" use-xray)
add_display_test("the debugger goes back by real keys and clicks" use-debugger)
add_display_test("real clicks land where the pointer is" use-mouse)
add_display_test("it opens under Wayland without a graphics processor" open-under-wayland)
