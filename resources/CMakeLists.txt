file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    *.png *.json *.gd *.tscn *.html *.js *.css)
set(files fonts/regular "${FONT_REGULAR}" fonts/bold "${FONT_BOLD}" fonts/icons "${FONT_ICONS}")
foreach(name IN LISTS names)
    list(APPEND files "${name}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
endforeach()

file(GLOB_RECURSE samples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/*.png" "${PROJECT_SOURCE_DIR}/samples/*.json")
foreach(path IN LISTS samples)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE name)
    list(APPEND files "${name}" "${path}")
endforeach()

# A library that defines `resource` for those of `files` whose names match `pattern`.
function(ghostline_embed target kind pattern)
    while(files)
        list(POP_FRONT files name path)
        if(name MATCHES "${pattern}")
            list(APPEND chosen "${name}" "${path}")
            list(APPEND paths "${path}")
        endif()
    endwhile()
    set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
    add_custom_command(
        OUTPUT ${target}.cpp
        COMMAND "${CMAKE_COMMAND}" -DOUTPUT=${target}.cpp "-DFILES=${chosen}" -P "${script}"
        DEPENDS ${paths} "${script}"
        COMMENT "Embedding the built-in art and fonts"
        VERBATIM)
    add_library(${target} ${kind} ${target}.cpp)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
endfunction()

ghostline_embed(ghostline_resources STATIC .)
# An object is linked before any archive, so in the player this one takes the other's place.
ghostline_embed(ghostline_player_resources OBJECT "^(fonts/bold|icon.png|starter/)")
