ghostline_layer(ghostline_system platform)
target_include_directories(ghostline_system PUBLIC .)
target_link_libraries(ghostline_system PUBLIC ghostline_runtime)

# A window, the quad renderer, the speaker, and the game in them. It links no editor code.
foreach(folder window gl audio)
    ghostline_find_sources(sources ${folder})
    list(APPEND parts ${sources})
endforeach()
ghostline_layer(ghostline_player player ${parts})
target_compile_definitions(ghostline_player PUBLIC GLFW_INCLUDE_NONE PRIVATE GHOSTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostline_player PUBLIC ghostline_system PRIVATE nlohmann_json::nlohmann_json)

# The program that a game is shipped with.
add_executable(ghostline-player player_main.cpp)
ghostline_configure(ghostline-player)
target_link_libraries(ghostline-player PRIVATE ghostline_player_resources ghostline_player ${CMAKE_DL_LIBS})
include(../cmake/ShippedPlayer.cmake)
if(EMSCRIPTEN)
    return()
endif()
target_link_libraries(ghostline_player PUBLIC glfw PRIVATE glad)
if(WIN32)
    target_link_libraries(ghostline_player PRIVATE xaudio2_8 winmm)
else()
    target_link_libraries(ghostline_player PRIVATE PkgConfig::openal)
endif()

# Every command that needs no display.
ghostline_layer(ghostline_cli cli)
ghostline_optimise_lightly(ghostline_cli)
target_compile_definitions(ghostline_cli PRIVATE GHOSTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostline_cli
    PUBLIC ghostline_exchange ghostline_system
    PRIVATE Threads::Threads CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml)

ghostline_layer(ghostline_server server)
ghostline_optimise_lightly(ghostline_server)
target_link_libraries(ghostline_server PUBLIC ghostline_exchange ghostline_system PRIVATE PkgConfig::httplib)

ghostline_find_sources(sources studio)
add_executable(ghostline main.cpp ${sources})
ghostline_configure(ghostline)
target_link_libraries(ghostline PRIVATE
    ghostline_cli ghostline_player ghostline_server ghostline_editor_ui ${CMAKE_DL_LIBS})
add_dependencies(ghostline ghostline-player)

if(WIN32)
    include(../cmake/windows/Programs.cmake)
endif()
