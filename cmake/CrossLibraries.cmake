# The same libraries for Windows or the browser, under the same names, from the Debian sources that
# cross.sh has put in GHOSTLINE_SOURCES.

set(libraries "${PROJECT_BINARY_DIR}/libraries")

# Those that are only headers are the installed ones, without the rest of this system's.
file(MAKE_DIRECTORY "${libraries}/include/ogg")
foreach(name nlohmann CLI stb utf8cpp catch2)
    file(CREATE_LINK /usr/include/${name} "${libraries}/include/${name}" SYMBOLIC)
endforeach()
add_library(installed_headers INTERFACE)
target_include_directories(installed_headers SYSTEM INTERFACE
    "${libraries}/include" "${libraries}/include/stb" "${libraries}/include/utf8cpp")
foreach(name nlohmann_json::nlohmann_json CLI11::CLI11 Catch2::Catch2 utf8cpp)
    add_library(${name} ALIAS installed_headers)
endforeach()

# ghostline_cross_library(ALIAS FOLDER INCLUDES folders... SOURCES patterns...)
function(ghostline_cross_library alias folder)
    cmake_parse_arguments(given "" "" "INCLUDES;SOURCES" ${ARGN})
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${GHOSTLINE_SOURCES}")
    cmake_path(GET folder FILENAME name)
    list(TRANSFORM given_INCLUDES PREPEND "${folder}/")
    list(TRANSFORM given_SOURCES PREPEND "${folder}/")
    file(GLOB sources ${given_SOURCES})
    list(FILTER sources EXCLUDE REGEX "/(barkmel|psytune|tone|vorbisenc|gz[a-z]+)[.]c$")
    add_library(cross_${name} STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(cross_${name} SYSTEM PUBLIC ${given_INCLUDES})
    target_compile_options(cross_${name} PRIVATE -w)
    target_link_libraries(cross_${name} PUBLIC installed_headers)
    add_library(${alias} ALIAS cross_${name})
endfunction()

file(CONFIGURE OUTPUT "${libraries}/stb/stb.c" CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_truetype.h>
]])
file(CREATE_LINK /usr/include/ogg/config_types.h "${libraries}/include/ogg/config_types.h" SYMBOLIC)

ghostline_cross_library(PkgConfig::stb "${libraries}/stb" SOURCES stb.c)
ghostline_cross_library(fmt::fmt fmtlib INCLUDES include SOURCES src/format.cc)
ghostline_cross_library(ZLIB::ZLIB zlib INCLUDES . SOURCES *.c)
ghostline_cross_library(PkgConfig::spng libspng INCLUDES spng SOURCES spng/spng.c)
target_compile_definitions(cross_libspng PUBLIC SPNG_STATIC PRIVATE SPNG_DISABLE_OPT)
target_link_libraries(cross_libspng PUBLIC ZLIB::ZLIB)
ghostline_cross_library(ogg libogg INCLUDES include SOURCES src/*.c)
ghostline_cross_library(PkgConfig::vorbisfile libvorbis INCLUDES include lib SOURCES lib/*.c)
target_link_libraries(cross_libvorbis PUBLIC ogg)

# The browser gets the player alone.
if(EMSCRIPTEN)
    return()
endif()

find_package(Threads REQUIRED)
ghostline_cross_library(pugixml::pugixml pugixml INCLUDES src SOURCES src/pugixml.cpp)
ghostline_cross_library(PkgConfig::zstd libzstd INCLUDES lib SOURCES lib/common/*.c lib/decompress/*.c)
target_compile_definitions(cross_libzstd PRIVATE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0)
ghostline_cross_library(PkgConfig::webp libwebp INCLUDES . src
    SOURCES src/dec/*.c src/utils/*.c src/dsp/alpha* src/dsp/cpu.c src/dsp/dec*.c src/dsp/filters*
            src/dsp/lossless.c src/dsp/lossless_sse*.c src/dsp/rescaler* src/dsp/upsampling* src/dsp/yuv*)
ghostline_cross_library(imgui imgui INCLUDES . backends misc/cpp
    SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
            backends/imgui_impl_opengl3.cpp)

add_library(cross_httplib INTERFACE)
target_include_directories(cross_httplib SYSTEM INTERFACE "${GHOSTLINE_SOURCES}/cpp-httplib")
target_link_libraries(cross_httplib INTERFACE ws2_32)
add_library(PkgConfig::httplib ALIAS cross_httplib)

block()
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    foreach(option GLFW_BUILD_DOCS GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_INSTALL BUILD_SHARED_LIBS
                   NLOPT_CXX NLOPT_PYTHON NLOPT_OCTAVE NLOPT_MATLAB NLOPT_GUILE NLOPT_SWIG)
        set(${option} OFF)
    endforeach()
    add_subdirectory("${GHOSTLINE_SOURCES}/glfw3" "${libraries}/glfw" EXCLUDE_FROM_ALL SYSTEM)
    # Part of NLopt is under the LGPL, so it stays a library that users can replace.
    set(BUILD_SHARED_LIBS ON)
    add_subdirectory("${GHOSTLINE_SOURCES}/nlopt" "${libraries}/nlopt" EXCLUDE_FROM_ALL SYSTEM)
endblock()
add_library(PkgConfig::nlopt ALIAS nlopt)
