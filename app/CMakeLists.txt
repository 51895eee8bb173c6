add_library(ghostline_system STATIC platform/system.cpp)
ghostline_configure(ghostline_system)
target_include_directories(ghostline_system PUBLIC .)
target_link_libraries(ghostline_system PUBLIC ghostline_core)

# Every command that needs no display.
ghostline_layer(ghostline_cli cli)
ghostline_optimise_lightly(ghostline_cli)
target_compile_definitions(ghostline_cli PRIVATE GHOSTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostline_cli
    PUBLIC ghostline_exchange ghostline_system
    PRIVATE Threads::Threads CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml)

# A window, the quad renderer, and the game in them. It links no editor code.
ghostline_layer(ghostline_player player
    platform/window.cpp platform/input_names.cpp gl/picture_pages.cpp gl/quad_renderer.cpp)
target_compile_definitions(ghostline_player PUBLIC GLFW_INCLUDE_NONE PRIVATE GHOSTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostline_player
    PUBLIC ghostline_runtime ghostline_system glfw
    PRIVATE glad nlohmann_json::nlohmann_json)

# The program that a game is shipped with. `lib` beside it holds what a player's machine lacks.
add_executable(ghostline-player player_main.cpp)
ghostline_configure(ghostline-player)
target_link_libraries(ghostline-player PRIVATE ghostline_player_resources ghostline_player ${CMAKE_DL_LIBS})
if(LINUX)
    # Some file managers take a position-independent program for a library, and will not start it.
    target_link_options(ghostline-player PRIVATE -no-pie)
    set_target_properties(ghostline-player PROPERTIES
        BUILD_RPATH "$ORIGIN/lib" INSTALL_RPATH "$ORIGIN/lib")
    set(script "${PROJECT_SOURCE_DIR}/cmake/PlayerLibraries.cmake")
    set_target_properties(ghostline-player PROPERTIES LINK_DEPENDS
        "${script};${PROJECT_SOURCE_DIR}/cmake/Notices.cmake")
    add_custom_command(TARGET ghostline-player POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -DPLAYER=$<TARGET_FILE:ghostline-player> -P "${script}"
        VERBATIM)
endif()

add_executable(ghostline main.cpp studio/run_editor.cpp)
ghostline_configure(ghostline)
target_link_libraries(ghostline PRIVATE ghostline_cli ghostline_player ghostline_editor_ui ${CMAKE_DL_LIBS})
add_dependencies(ghostline ghostline-player)
