ghostline_layer(ghostline_simulation simulation)
target_link_libraries(ghostline_simulation PUBLIC ghostline_core)
# The route finder lives on `step`, which is only fast when inlined across its files.
get_target_property(sources ghostline_simulation SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP simulation)
# In a file of that size, GCC's usual budget for inlining runs out before it gets to `step`.
target_compile_options(ghostline_simulation PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=300>)

ghostline_layer(ghostline_analysis analysis)
target_link_libraries(ghostline_analysis PUBLIC ghostline_simulation)

ghostline_layer(ghostline_play play)
target_link_libraries(ghostline_play PUBLIC ghostline_analysis
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:utf8cpp>)

add_library(ghostline_runtime INTERFACE)
target_link_libraries(ghostline_runtime INTERFACE ghostline_play)
