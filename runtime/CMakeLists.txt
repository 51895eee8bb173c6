ghostline_layer(ghostline_runtime .)
target_link_libraries(ghostline_runtime PUBLIC ghostline_core)

# The route finder lives on `step`, which is only fast when inlined across its files.
file(GLOB simulation CONFIGURE_DEPENDS sim/*.cpp movesets/*.cpp world/*.cpp
    search/repertoire.cpp search/runner.cpp)
set_source_files_properties(${simulation} PROPERTIES UNITY_GROUP simulation)
