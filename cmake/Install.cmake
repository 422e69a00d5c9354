# `cmake --install` and `cpack`. Nothing installed names the prefix, so it can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/retrace)

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(retrace_cli PROPERTIES EXPORT_NAME cli INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
install(TARGETS retrace retrace_cli EXPORT retrace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET retrace_static)
  install(TARGETS retrace_static EXPORT retrace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()
foreach(layer IN LISTS RETRACE_LAYERS)
  install(DIRECTORY ${layer}/include/ TYPE INCLUDE)
endforeach()
install(FILES cli/retrace.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
# The Debian package is stripped of the library's own copy, and gdb looks for this one.
install(FILES runtime/gdb/retrace-gdb.py DESTINATION ${CMAKE_INSTALL_DATADIR}/gdb/auto-load/usr/${CMAKE_INSTALL_LIBDIR}
        RENAME $<TARGET_FILE_NAME:retrace>-gdb.py)
install(FILES runtime/gdb/retrace-gdb.py DESTINATION ${CMAKE_INSTALL_DATADIR}/retrace)
# scripts/web builds these pages.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/retrace/ DESTINATION ${CMAKE_INSTALL_DATADIR}/retrace OPTIONAL)
install(DIRECTORY editors DESTINATION ${CMAKE_INSTALL_DATADIR}/retrace)
install(FILES README.md CHANGELOG.md LICENSE NOTICES.txt TYPE DOC)
install(DIRECTORY docs samples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)

# find_package(retrace)
install(EXPORT retrace NAMESPACE retrace:: FILE retraceTargets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(retraceConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/retraceConfig.cmake cmake/AddProgram.cmake ${PROJECT_BINARY_DIR}/retraceConfigVersion.cmake
        DESTINATION ${package_dir})

# pkg-config retrace
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/retrace.pc.in retrace.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/retrace.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Retrace authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++ | clang") # for compiling ports
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, gdb")
  set(CPACK_PACKAGE_DESCRIPTION "Runs old QBasic programs natively, with QBasic's pixels and speed.")
  include(CPack)
endif()
