# Every command that needs no display.
ghostline_layer(ghostline_cli cli)
target_sources(ghostline_cli PRIVATE platform/system.cpp)
target_include_directories(ghostline_cli PUBLIC .)
target_compile_definitions(ghostline_cli PRIVATE GHOSTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostline_cli
    PUBLIC ghostline_runtime
    PRIVATE Threads::Threads CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(ghostline main.cpp)
ghostline_configure(ghostline)
target_link_libraries(ghostline PRIVATE ghostline_cli)
