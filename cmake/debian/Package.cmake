# The .deb, with the files that Debian's policy asks for.

# As for Debian's own tools, whoever makes the package is named by these variables. Without them it
# has an address that is reserved for examples, and reaches nobody.
set(maintainer "Ghostline maintainers <ghostline@example.org>")
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(maintainer "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()

set(debian "${PROJECT_BINARY_DIR}/debian")
ghostline_notices(notices ghostline ${editor_parts})
configure_file(cmake/debian/copyright.in "${debian}/copyright" @ONLY)
install(FILES "${debian}/copyright" DESTINATION ${CMAKE_INSTALL_DOCDIR})

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(name changelog ghostline.1)
    configure_file(cmake/debian/${name}.in "${debian}/${name}" @ONLY)
    execute_process(COMMAND gzip -9 --no-name --force "${debian}/${name}")
endforeach()
install(FILES "${debian}/changelog.gz" DESTINATION ${CMAKE_INSTALL_DOCDIR})
foreach(name ghostline ghostline-player)
    install(FILES "${debian}/ghostline.1.gz" RENAME ${name}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for precision platformers")
set(CPACK_PACKAGE_DESCRIPTION "Paint terrain, place hazards and platforms, and play at once. After every
edit, Ghostline shows whether the level can still be beaten. It exports to
Tiled and Godot, and as a game for Linux, Windows or the browser.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads OpenGL by name, which the scan of linked libraries cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libspng-dev, libstb-dev, libvorbis-dev, zlib1g-dev, pkg-config")
include(CPack)
