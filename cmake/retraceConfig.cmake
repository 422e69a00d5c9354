include(${CMAKE_CURRENT_LIST_DIR}/retraceTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AddProgram.cmake)
