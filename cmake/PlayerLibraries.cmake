# Fills the folder `lib` beside PLAYER with the libraries that an ordinary desktop lacks, and with
# the notices for all that is shipped. The `game` export copies that folder.
cmake_minimum_required(VERSION 3.25)

cmake_path(REPLACE_FILENAME PLAYER lib OUTPUT_VARIABLE folder)
file(REMOVE_RECURSE "${folder}")
file(MAKE_DIRECTORY "${folder}")

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PLAYER}" RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|z|X11|GL|GLX|OpenGL)\\.so)")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${folder}/${name}")
endforeach()

# Each has a name, an address, and the Debian package whose copyright file is quoted.
set(parts
    GLFW https://www.glfw.org libglfw3-dev
    {fmt} https://github.com/fmtlib/fmt libfmt-dev
    stb https://github.com/nothings/stb libstb-dev
    "JSON for Modern C++" https://github.com/nlohmann/json nlohmann-json3-dev
    UTF8-CPP https://github.com/nemtrif/utfcpp libutfcpp-dev
    glad https://github.com/Dav1dde/glad python3-glad
    "The Inter typeface" https://github.com/rsms/inter fonts-inter)
string(REPEAT = 78 rule)
set(notices "The program ghostline-player contains or comes with the following works.\n")
while(parts)
    list(POP_FRONT parts name address package)
    set(terms "Its licence is at the address above.\n")
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(READ /usr/share/doc/${package}/copyright terms)
    else()
        message(WARNING "Exported games will lack the text of the licence of ${name}.")
    endif()
    string(APPEND notices "\n${rule}\n${name}\n${address}\n${rule}\n\n${terms}")
endwhile()
# Debian's files name this one without quoting it.
if(EXISTS /usr/share/common-licenses/Apache-2.0)
    file(READ /usr/share/common-licenses/Apache-2.0 terms)
    string(APPEND notices "\n${rule}\nApache-2.0\n${rule}\n${terms}")
endif()
file(WRITE "${folder}/THIRD-PARTY-NOTICES.txt" "${notices}")
