# Every library comes from the system: `./run` lists the Debian packages.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(pugixml REQUIRED)
find_package(CLI11 REQUIRED)
find_package(glfw3 REQUIRED HINTS ${GHOSTLINE_IMGUI})
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)
# Debian's 1.86 and conda-forge's 1.92 lay their files out differently.
find_library(IMGUI_LIBRARY imgui REQUIRED HINTS ${GHOSTLINE_IMGUI}/lib)
find_path(IMGUI_HEADERS imgui.h REQUIRED HINTS ${GHOSTLINE_IMGUI}/include PATH_SUFFIXES imgui)
add_library(imgui INTERFACE)
target_include_directories(imgui SYSTEM INTERFACE "${IMGUI_HEADERS}" "${IMGUI_HEADERS}/backends")
target_link_libraries(imgui INTERFACE "${IMGUI_LIBRARY}" PkgConfig::stb)

function(ghostline_find_font variable name)
    find_file(${variable} ${name} REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/fork-awesome)
endfunction()
ghostline_find_font(FONT_REGULAR Inter-Regular.otf)
ghostline_find_font(FONT_BOLD Inter-SemiBold.otf)
ghostline_find_font(FONT_ICONS forkawesome-webfont.ttf)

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
