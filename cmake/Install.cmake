# What `cmake --install` and `cpack` give. Every path in it is relative, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include(cmake/Notices.cmake)

# The editor finds the player beside itself, and the player its libraries, so they share a folder.
set(programs lib/ghostline)
install(TARGETS ghostline ghostline-player RUNTIME DESTINATION ${programs})
if(LINUX)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/lib" DESTINATION ${programs})
endif()
install(DIRECTORY "${GHOSTLINE_PLAYERS}/" DESTINATION ${programs}/players OPTIONAL)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/links")
foreach(name ghostline ghostline-player)
    file(CREATE_LINK ../${programs}/${name} "${PROJECT_BINARY_DIR}/links/${name}" SYMBOLIC)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/links/" DESTINATION bin)

install(FILES resources/ghostline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icon.png RENAME ghostline.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps)
install(DIRECTORY samples DESTINATION ${CMAKE_INSTALL_DATADIR}/ghostline)
ghostline_write_notices("${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt" ghostline ${editor_parts})
install(FILES README.md CHANGELOG.md "${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt"
    DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN *.sh EXCLUDE)

# The runtime as a library: find_package(ghostline), and link ghostline::runtime.
foreach(folder resources core runtime/simulation runtime/analysis runtime/play runtime)
    cmake_path(GET folder FILENAME layer)
    set_target_properties(ghostline_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS ghostline_${layer} EXPORT ghostline ARCHIVE DESTINATION ${programs}
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ghostline/${folder})
endforeach()
install(DIRECTORY core runtime DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ghostline
    FILES_MATCHING PATTERN *.h)
install(FILES resources/resources.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ghostline/resources)
install(EXPORT ghostline NAMESPACE ghostline:: FILE ghostline-targets.cmake
    DESTINATION lib/cmake/ghostline)
write_basic_package_version_file(ghostline-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/ghostline-config.cmake "${PROJECT_BINARY_DIR}/ghostline-config-version.cmake"
    DESTINATION lib/cmake/ghostline)

include(cmake/debian/Package.cmake)
