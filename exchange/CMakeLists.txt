ghostline_layer(ghostline_exchange .)
target_link_libraries(ghostline_exchange
    PUBLIC ghostline_runtime
    PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml utf8cpp ZLIB::ZLIB PkgConfig::zstd)
