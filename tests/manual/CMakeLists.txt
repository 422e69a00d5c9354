set(name "manual: own-game.md can be followed")
add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/follow ${PROJECT_SOURCE_DIR}/docs/own-game.md
                              ${PROJECT_BINARY_DIR})

# The page's own project must be built as the library was.
set(environment CXX=${CMAKE_CXX_COMPILER} CMAKE_GENERATOR=${CMAKE_GENERATOR})
if(RETRACE_SANITIZE)
  list(APPEND environment CXXFLAGS=-fsanitize=${RETRACE_SANITIZE})
endif()
set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT "${environment}")

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/samples/*.md)
add_test(NAME "manual: the C++ examples compile"
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile-examples ${CMAKE_CXX_COMPILER} ${PROJECT_BINARY_DIR}/include
                 ${PROJECT_SOURCE_DIR}/README.md ${pages})
