include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS lacuna RUNTIME DESTINATION bin)
install(DIRECTORY configs/ DESTINATION share/lacuna)
install(DIRECTORY rtl/ DESTINATION share/lacuna-rtl)
install(DIRECTORY docs examples traces DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])
  set(destination [[${CMAKE_INSTALL_INCLUDEDIR}/lacuna]])")
install(SCRIPT cmake/install_headers.cmake)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lacuna)
install(TARGETS lacuna_model lacuna_host lacuna_accelerator lacuna_units lacuna_kernel lacuna_tlm lacuna_arch
  lacuna_runtime lacuna_compiler lacuna_frontends lacuna_graph lacuna_base
  EXPORT lacuna-targets
  ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/lacuna
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lacuna)
install(EXPORT lacuna-targets NAMESPACE lacuna:: DESTINATION ${package_folder})
write_basic_package_version_file(lacuna-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/lacuna-config.cmake cmake/libraries.cmake cmake/systemc.cmake
  ${PROJECT_BINARY_DIR}/lacuna-config-version.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Lacuna contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "libsystemc-dev, libspdlog-dev, libfmt-dev, libyaml-cpp-dev, zlib1g-dev, libzip-dev, pkg-config")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gtkwave, verilator, g++")
include(CPack)
