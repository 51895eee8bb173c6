# The zip for Windows. It runs from wherever it is unpacked.
include(cmake/Notices.cmake)

install(TARGETS ghostline ghostline_console ghostline-player RUNTIME DESTINATION . COMPONENT zip)
install(FILES $<TARGET_FILE:nlopt> DESTINATION . COMPONENT zip)
install(DIRECTORY "${GHOSTLINE_PLAYERS}/windows/lib" DESTINATION . COMPONENT zip)
install(DIRECTORY "${GHOSTLINE_PLAYERS}/web" DESTINATION players COMPONENT zip OPTIONAL)
# The build for this machine is the folder above.
install(DIRECTORY "${GHOSTLINE_PLAYERS}/../lib" DESTINATION players/linux COMPONENT zip OPTIONAL)
install(FILES "${GHOSTLINE_PLAYERS}/../ghostline-player" DESTINATION players/linux COMPONENT zip OPTIONAL)

ghostline_write_notices("${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt" ghostline ${editor_parts})
install(FILES README.md CHANGELOG.md "${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt" DESTINATION . COMPONENT zip)
install(DIRECTORY docs samples DESTINATION . COMPONENT zip PATTERN *.sh EXCLUDE PATTERN replay EXCLUDE)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ghostline-${PROJECT_VERSION}-windows)
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};ghostline;zip;/")
include(CPack)
