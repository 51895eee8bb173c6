ghostline_layer(ghostline_core .)
target_compile_features(ghostline_core PUBLIC cxx_std_20)
target_link_libraries(ghostline_core
    PUBLIC fmt::fmt ghostline_resources
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:utf8cpp>
            PkgConfig::spng PkgConfig::stb PkgConfig::vorbisfile ZLIB::ZLIB)
if(WIN32)
    # See the end of base/os_windows.cpp.
    set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_link_options(ghostline_core INTERFACE LINKER:--wrap=${widen},--undefined=__wrap_${widen})
endif()
