# What makes the programs at home on Windows: no console window, an icon and a manifest.

enable_language(RC)
set(resources "${CMAKE_CURRENT_BINARY_DIR}/resources.rc")
file(CONFIGURE OUTPUT "${resources}" CONTENT [[
1 ICON "${PROJECT_SOURCE_DIR}/resources/icon.ico"
1 24 "${CMAKE_CURRENT_LIST_DIR}/ghostline.manifest"
]])
add_library(ghostline_windows_resources OBJECT "${resources}")
foreach(program ghostline ghostline-player)
    target_link_libraries(${program} PRIVATE ghostline_windows_resources)
    set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON)
endforeach()

add_executable(ghostline_console console_windows.cpp)
ghostline_set_options(ghostline_console)
set_target_properties(ghostline_console PROPERTIES OUTPUT_NAME ghostline SUFFIX .com)
