ghostline_layer(ghostline_runtime .)
target_link_libraries(ghostline_runtime PUBLIC ghostline_core)

# The route finder lives on `step`, which is only fast when inlined across its files.
if(NOT GHOSTLINE_LINT)
    set_target_properties(ghostline_runtime PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    file(GLOB simulation CONFIGURE_DEPENDS sim/*.cpp movesets/*.cpp world/*.cpp
        search/repertoire.cpp search/runner.cpp)
    set_source_files_properties(${simulation} PROPERTIES UNITY_GROUP simulation)
    file(GLOB combat CONFIGURE_DEPENDS combat/*.cpp)
    set_source_files_properties(${combat} PROPERTIES UNITY_GROUP combat)
    file(GLOB rooms CONFIGURE_DEPENDS rooms/*.cpp)
    set_source_files_properties(${rooms} PROPERTIES UNITY_GROUP rooms)
    file(GLOB arcade CONFIGURE_DEPENDS arcade/*.cpp)
    set_source_files_properties(${arcade} PROPERTIES UNITY_GROUP arcade)
endif()
