# What only Linux gets: the libraries and headers in their usual places, and a Debian package.

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(retrace_cli PROPERTIES EXPORT_NAME cli INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
install(TARGETS retrace retrace_cli EXPORT retrace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET retrace_static)
  install(TARGETS retrace_static EXPORT retrace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()
install(EXPORT retrace NAMESPACE retrace:: FILE retraceTargets.cmake DESTINATION ${package_dir})
foreach(layer IN LISTS RETRACE_LAYERS)
  install(DIRECTORY ${layer}/include/ TYPE INCLUDE)
endforeach()
install(FILES cli/retrace.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
# The Debian package is stripped of the library's own copy, and gdb looks for this one.
install(FILES runtime/gdb/retrace-gdb.py DESTINATION ${CMAKE_INSTALL_DATADIR}/gdb/auto-load/usr/${CMAKE_INSTALL_LIBDIR}
        RENAME $<TARGET_FILE_NAME:retrace>-gdb.py)
install(FILES runtime/gdb/retrace-gdb.py DESTINATION ${CMAKE_INSTALL_DATADIR}/retrace)

# pkg-config retrace
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/retrace.pc.in retrace.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/retrace.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Retrace authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++ | clang") # for compiling ports
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, gdb")
set(CPACK_PACKAGE_DESCRIPTION "Runs old QBasic programs natively, with QBasic's pixels and speed.")
