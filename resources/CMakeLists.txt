file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    *.png *.json *.gd *.tscn)
set(files fonts/regular "${FONT_REGULAR}" fonts/bold "${FONT_BOLD}" fonts/icons "${FONT_ICONS}")
foreach(name IN LISTS names)
    list(APPEND files "${name}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
endforeach()

file(GLOB_RECURSE samples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/*.png" "${PROJECT_SOURCE_DIR}/samples/*.json")
foreach(path IN LISTS samples)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE name)
    list(APPEND files "${name}" "${path}")
endforeach()

set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
add_custom_command(
    OUTPUT embedded.cpp
    COMMAND "${CMAKE_COMMAND}" -DOUTPUT=embedded.cpp "-DFILES=${files}" -P "${script}"
    DEPENDS ${names} ${samples} "${script}" "${FONT_REGULAR}" "${FONT_BOLD}" "${FONT_ICONS}"
    COMMENT "Embedding the built-in art and fonts"
    VERBATIM)

add_library(ghostline_resources STATIC embedded.cpp)
target_include_directories(ghostline_resources PUBLIC .)
