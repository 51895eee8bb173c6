ghostline_layer(ghostline_core .)
target_link_libraries(ghostline_core
    PUBLIC fmt::fmt ghostline_resources
    PRIVATE nlohmann_json::nlohmann_json utf8cpp PkgConfig::stb ZLIB::ZLIB)
ghostline_join_folders(ghostline_core)
