# The notices of other people's work that the programs contain. Each part has a name, an address,
# and the Debian package whose copyright file is quoted, or else a file in `licences`.

set(player_parts
    GLFW https://www.glfw.org libglfw3-dev
    {fmt} https://github.com/fmtlib/fmt libfmt-dev
    stb https://github.com/nothings/stb libstb-dev
    "JSON for Modern C++" https://github.com/nlohmann/json nlohmann-json3-dev
    UTF8-CPP https://github.com/nemtrif/utfcpp libutfcpp-dev
    glad https://github.com/Dav1dde/glad python3-glad
    "The Inter typeface" https://github.com/rsms/inter fonts-inter
    "The noise gradient table of Heaps" https://github.com/HeapsIO/heaps heaps.txt)
set(editor_parts ${player_parts}
    "Dear ImGui" https://github.com/ocornut/imgui libimgui-dev
    CLI11 https://github.com/CLIUtils/CLI11 libcli11-dev
    "Fork Awesome" https://github.com/ForkAwesome/Fork-Awesome fonts-fork-awesome)

function(ghostline_write_notices file program)
    set(parts ${ARGN})
    string(REPEAT = 78 rule)
    set(notices "The program ${program} contains or comes with the following works.\n")
    while(parts)
        list(POP_FRONT parts name address package)
        set(terms "Its licence is at the address above.\n")
        if(package MATCHES "[.]txt$")
            file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/licences/${package}" terms)
        elseif(EXISTS /usr/share/doc/${package}/copyright)
            file(READ /usr/share/doc/${package}/copyright terms)
        else()
            message(WARNING "The notices of ${program} will lack the licence of ${name}.")
        endif()
        string(APPEND notices "\n${rule}\n${name}\n${address}\n${rule}\n\n${terms}")
    endwhile()
    # Debian's files name this one without quoting it.
    if(EXISTS /usr/share/common-licenses/Apache-2.0)
        file(READ /usr/share/common-licenses/Apache-2.0 terms)
        string(APPEND notices "\n${rule}\nApache-2.0\n${rule}\n${terms}")
    endif()
    file(WRITE "${file}" "${notices}")
endfunction()
