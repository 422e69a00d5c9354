find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
if(XVFB_RUN AND XDOTOOL)
  add_test(NAME "window: real keys reach the program, and Ctrl+C ends an empty FOR"
           COMMAND ${XVFB_RUN} -a ${CMAKE_CURRENT_SOURCE_DIR}/type-keys $<TARGET_FILE:retrace_cli>)
endif()
