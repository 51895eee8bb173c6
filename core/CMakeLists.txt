ghostline_layer(ghostline_core .)
target_compile_features(ghostline_core PUBLIC cxx_std_20)
target_link_libraries(ghostline_core
    PUBLIC fmt::fmt ghostline_resources
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:utf8cpp>
            PkgConfig::stb PkgConfig::vorbisfile ZLIB::ZLIB)
