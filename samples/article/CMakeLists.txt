# scripts/run shows planets-smooth first. It need not wait for the interpreter, which libretrace holds for CHAIN.
retrace_add_shared_library(retrace_without_chain)

foreach(name planets planets-smooth timer-steps lowpass lowpass-fast)
  add_executable(${name} ${name}.cpp)
  if(name STREQUAL planets-smooth)
    target_link_libraries(${name} PRIVATE retrace_without_chain)
  else()
    target_link_libraries(${name} PRIVATE retrace::retrace)
  endif()
  target_compile_options(${name} PRIVATE -g) # for an error's line, and the X-ray's variables
endforeach()
