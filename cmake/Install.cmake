# `cmake --install` and `cpack`. Nothing installed names the prefix, so it can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/retrace)

# scripts/web and scripts/windows build the pages and the kits.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/retrace/ DESTINATION ${CMAKE_INSTALL_DATADIR}/retrace OPTIONAL)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/retrace/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/retrace OPTIONAL)
install(DIRECTORY editors DESTINATION ${CMAKE_INSTALL_DATADIR}/retrace)
install(FILES README.md CHANGELOG.md LICENSE NOTICES.txt TYPE DOC)
install(DIRECTORY docs samples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)

# find_package(retrace)
file(RELATIVE_PATH lib_to_bin ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_BINDIR})
configure_file(cmake/retraceConfig.cmake.in retraceConfig.cmake @ONLY)
write_basic_package_version_file(retraceConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/AddProgram.cmake cmake/MinGW.cmake ${PROJECT_BINARY_DIR}/retraceConfig.cmake
              ${PROJECT_BINARY_DIR}/retraceConfigVersion.cmake DESTINATION ${package_dir})

if(WIN32)
  install(TARGETS retrace_cli)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/InstallLinux.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
