# What goes with the player on each system. `lib` beside it holds the notices, and the libraries
# that a player's machine may lack. A player for another system is put where the export looks.

set(script "${PROJECT_SOURCE_DIR}/cmake/PlayerLibraries.cmake")
set_target_properties(ghostline-player PROPERTIES LINK_DEPENDS
    "${script};${PROJECT_SOURCE_DIR}/cmake/Notices.cmake")
add_custom_command(TARGET ghostline-player POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -DPLAYER=$<TARGET_FILE:ghostline-player> -DSYSTEM=${CMAKE_SYSTEM_NAME}
            -DEMSCRIPTEN_ROOT=${EMSCRIPTEN_ROOT_PATH} -P "${script}"
    VERBATIM)

if(EMSCRIPTEN)
    set_target_properties(ghostline-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GHOSTLINE_PLAYERS}/web")
    # resources/web/page.js starts it. Linking at -O2 would call on a Binaryen that conda-forge's
    # package lacks; the code itself is optimised as usual.
    target_link_options(ghostline-player PRIVATE -O1
        -sMODULARIZE -sEXPORT_NAME=createPlayer -sINVOKE_RUN=0 -sENVIRONMENT=web
        -sEXPORTED_RUNTIME_METHODS=callMain,FS,AL -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -lopenal -lembind)
elseif(WIN32)
    set_target_properties(ghostline-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GHOSTLINE_PLAYERS}/windows")
else()
    # Some file managers take a position-independent program for a library, and will not start it.
    # The older kind of search path is the one that the libraries' own libraries are found by.
    target_link_options(ghostline-player PRIVATE -no-pie LINKER:--disable-new-dtags)
    set_target_properties(ghostline-player PROPERTIES BUILD_RPATH "$ORIGIN/lib" INSTALL_RPATH "$ORIGIN/lib")
endif()
