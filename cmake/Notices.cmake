# The notices of other people's work that the programs contain. Each part has a name, an address,
# and the Debian package whose copyright file is quoted, or else a file: in `licences`, or anywhere.

set(player_parts
    {fmt} https://github.com/fmtlib/fmt libfmt-dev
    stb https://github.com/nothings/stb libstb-dev
    "JSON for Modern C++" https://github.com/nlohmann/json nlohmann-json3-dev
    UTF8-CPP https://github.com/nemtrif/utfcpp libutfcpp-dev
    zlib https://zlib.net zlib1g-dev
    libspng https://libspng.org libspng-dev
    Ogg https://xiph.org/ogg libogg-dev
    Vorbis https://xiph.org/vorbis libvorbis-dev
    "The Inter typeface" https://github.com/rsms/inter fonts-inter
    "The noise gradient table of Heaps" https://github.com/HeapsIO/heaps heaps.txt)
# What the player has besides, on each system.
set(desktop_parts
    GLFW https://www.glfw.org libglfw3-dev
    glad https://github.com/Dav1dde/glad python3-glad)
set(Linux_parts ${desktop_parts}
    "OpenAL Soft" https://openal-soft.org libopenal1
    "The ALSA library" https://www.alsa-project.org libasound2
    sndio https://sndio.org libsndio7.0)
set(Windows_parts ${desktop_parts}
    MinGW-w64 https://www.mingw-w64.org mingw-w64-x86-64-dev)
set(Emscripten_parts
    Emscripten https://emscripten.org "${EMSCRIPTEN_ROOT}/LICENSE"
    musl https://musl.libc.org "${EMSCRIPTEN_ROOT}/system/lib/libc/musl/COPYRIGHT")
set(editor_parts ${player_parts} ${${CMAKE_SYSTEM_NAME}_parts}
    pugixml https://pugixml.org libpugixml-dev
    Zstandard https://github.com/facebook/zstd libzstd-dev
    libwebp https://developers.google.com/speed/webp libwebp-dev
    NLopt https://github.com/stevengj/nlopt libnlopt-dev
    cpp-httplib https://github.com/yhirose/cpp-httplib libcpp-httplib-dev
    "Dear ImGui" https://github.com/ocornut/imgui libimgui-dev
    CLI11 https://github.com/CLIUtils/CLI11 libcli11-dev
    "Fork Awesome" https://github.com/ForkAwesome/Fork-Awesome fonts-fork-awesome)

function(ghostline_notices variable program)
    set(parts ${ARGN})
    string(REPEAT = 78 rule)
    set(notices "The program ${program} contains or comes with the following works.\n")
    while(parts)
        list(POP_FRONT parts name address package)
        set(terms "Its licence is at the address above.\n")
        if(package MATCHES "[.]txt$")
            file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/licences/${package}" terms)
        elseif(IS_ABSOLUTE "${package}" AND EXISTS "${package}")
            file(READ "${package}" terms)
        elseif(EXISTS /usr/share/doc/${package}/copyright)
            file(READ /usr/share/doc/${package}/copyright terms)
        else()
            message(WARNING "The notices of ${program} will lack the licence of ${name}.")
        endif()
        string(APPEND notices "\n${rule}\n${name}\n${address}\n${rule}\n\n${terms}")
    endwhile()
    set(${variable} "${notices}" PARENT_SCOPE)
endfunction()

function(ghostline_write_notices file program)
    ghostline_notices(notices ${program} ${ARGN})
    string(REPEAT = 78 rule)
    # Debian's files name these without quoting them.
    foreach(licence Apache-2.0 LGPL-2 LGPL-2.1)
        if(notices MATCHES "common-licenses/${licence}[^.]|common-licenses/${licence}[.][^0-9]")
            file(READ /usr/share/common-licenses/${licence} terms)
            string(APPEND notices "\n${rule}\n${licence}\n${rule}\n${terms}")
        endif()
    endforeach()
    file(WRITE "${file}" "${notices}")
endfunction()
