ghostline_layer(ghostline_exchange exchange)
target_link_libraries(ghostline_exchange
    PUBLIC ghostline_runtime
    PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml utf8cpp PkgConfig::zstd
            PkgConfig::webp PkgConfig::nlopt)

ghostline_layer(ghostline_editor_logic logic)
target_link_libraries(ghostline_editor_logic PUBLIC ghostline_exchange Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json)

ghostline_layer(ghostline_editor_ui ui)
ghostline_optimise_lightly(ghostline_editor_logic)
ghostline_optimise_lightly(ghostline_editor_ui)
target_link_libraries(ghostline_editor_ui PUBLIC ghostline_editor_logic imgui)
