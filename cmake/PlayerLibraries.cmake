# Fills the folder `lib` beside PLAYER with the libraries that an ordinary desktop lacks, and with
# the notices for all that is shipped. The `game` export copies that folder.
cmake_minimum_required(VERSION 3.25)

cmake_path(REPLACE_FILENAME PLAYER lib OUTPUT_VARIABLE folder)
file(REMOVE_RECURSE "${folder}")
file(MAKE_DIRECTORY "${folder}")

if(SYSTEM STREQUAL Linux)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PLAYER}" RESOLVED_DEPENDENCIES_VAR libraries
        PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|z|bsd|md|X11|GL|GLX|OpenGL)\\.so)")
endif()
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${folder}/${name}")
endforeach()

include("${CMAKE_CURRENT_LIST_DIR}/Notices.cmake")
ghostline_write_notices("${folder}/THIRD-PARTY-NOTICES.txt" ghostline-player ${player_parts} ${${SYSTEM}_parts})
