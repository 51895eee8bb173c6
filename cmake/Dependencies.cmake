# The libraries and fonts, which are all Debian's, and the OpenGL loader.

if(CMAKE_CROSSCOMPILING)
    include(cmake/CrossLibraries.cmake)
else()
    include(cmake/SystemLibraries.cmake)
endif()

function(ghostline_find_font variable name)
    find_file(${variable} ${name} REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/fork-awesome)
endfunction()
ghostline_find_font(FONT_REGULAR Inter-Regular.otf)
ghostline_find_font(FONT_BOLD Inter-SemiBold.otf)
ghostline_find_font(FONT_ICONS forkawesome-webfont.ttf)

if(EMSCRIPTEN)
    return()
endif()

# The OpenGL loader, generated from the specification that ships inside glad.
find_program(GLAD glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions=
            --out-path "${glad_dir}" c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
