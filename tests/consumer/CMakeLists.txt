# Somebody else's project, which scripts/check-install builds against each way of getting Retrace.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(RETRACE_SOURCES)
  include(FetchContent)
  FetchContent_Declare(retrace SOURCE_DIR ${RETRACE_SOURCES})
  FetchContent_MakeAvailable(retrace)
elseif(NOT TARGET retrace::retrace)
  find_package(retrace REQUIRED)
endif()

add_executable(hello-cpp hello.cpp)
target_link_libraries(hello-cpp PRIVATE retrace::retrace)
retrace_add_program(hello-bas SOURCE hello.bas)

add_executable(hello-cpp-static hello.cpp)
target_link_libraries(hello-cpp-static PRIVATE retrace::static)
retrace_add_program(hello-bas-static SOURCE hello.bas STATIC)
