foreach(name planets planets-smooth timer-steps lowpass lowpass-fast)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE retrace::retrace)
  target_compile_options(${name} PRIVATE -g) # for the lines in errors and in the X-ray
endforeach()
