# Every command that needs no display.
ghostline_layer(ghostline_cli cli)
target_sources(ghostline_cli PRIVATE platform/system.cpp)
target_include_directories(ghostline_cli PUBLIC .)
target_compile_definitions(ghostline_cli PRIVATE GHOSTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostline_cli
    PUBLIC ghostline_exchange
    PRIVATE Threads::Threads CLI11::CLI11 nlohmann_json::nlohmann_json)

# A window, the quad renderer, and the game in them. It links no editor code.
ghostline_layer(ghostline_player player)
target_sources(ghostline_player PRIVATE platform/window.cpp platform/input_names.cpp gl/quad_renderer.cpp)
target_include_directories(ghostline_player PUBLIC .)
target_compile_definitions(ghostline_player PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(ghostline_player PUBLIC ghostline_runtime glfw PRIVATE glad)

add_executable(ghostline main.cpp studio/run_editor.cpp)
ghostline_configure(ghostline)
target_link_libraries(ghostline PRIVATE ghostline_cli ghostline_player ghostline_editor_ui ${CMAKE_DL_LIBS})
