# The page's own project must be compiled as the library was.
add_test(NAME "manual: own-game.md can be followed"
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/follow ${PROJECT_SOURCE_DIR}/docs/own-game.md ${PROJECT_BINARY_DIR})
set_tests_properties(
  "manual: own-game.md can be followed"
  PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT
             "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=$<$<BOOL:${RETRACE_SANITIZE}>:-fsanitize=${RETRACE_SANITIZE}>;CMAKE_GENERATOR=${CMAKE_GENERATOR}")
