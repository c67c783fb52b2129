include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/footwork)

# Each library is exported apart, so that one whose own libraries are gone hinders no other.
foreach(target footwork footwork_c footwork_c_static footwork_c_files footwork_files footwork_session
               footwork_third_person footwork_jolt)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT ${target} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${target}
      NAMESPACE footwork:: FILE ${target}_targets.cmake DESTINATION ${package_folder})
  endif()
endforeach()
install(DIRECTORY include/footwork TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/footwork)

write_basic_package_version_file(footwork-config-version.cmake
  VERSION ${PROJECT_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES
  cmake/footwork-config.cmake cmake/dependencies.cmake
  ${PROJECT_BINARY_DIR}/footwork-config-version.cmake
  DESTINATION ${package_folder})
