# Writes OUTPUT, a source file that defines ghostline::resource(). FILES alternates names and paths.

set(source "#include \"resources.h\"\n\n")
string(APPEND source "std::optional<std::string_view> ghostline::resource(std::string_view name) {\n")
while(FILES)
    list(POP_FRONT FILES name path)
    file(READ "${path}" hex HEX)
    file(SIZE "${path}" size)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
    string(APPEND source "if (name == \"${name}\") return std::string_view(\"${bytes}\", ${size});\n")
endwhile()
string(APPEND source "return std::nullopt;\n}\n")
file(WRITE "${OUTPUT}" "${source}")
