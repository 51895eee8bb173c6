# Compiler settings, and the function that declares a layer.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Our code is no faster at -O3, and takes longer to build.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions)
    add_link_options(-fwasm-exceptions)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # ccache only caches files that use a precompiled header with this sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

if(GHOSTLINE_SANITIZE)
    add_compile_options(-fsanitize=${GHOSTLINE_SANITIZE} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${GHOSTLINE_SANITIZE})
    # These test every use of a pointer, which is over a third of the build. AddressSanitizer
    # finds most of the same faults.
    if(GHOSTLINE_SANITIZE MATCHES address)
        add_compile_options(-fno-sanitize=null,alignment,object-size,vptr,pointer-overflow)
    endif()
endif()

# Headers cost far more than our own code does, so files are compiled together. That also lets the
# compiler inline across them.
function(ghostline_join_sources target)
    if(GHOSTLINE_UNITY STREQUAL files)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        set(group all)
        if(GHOSTLINE_UNITY STREQUAL folders)
            cmake_path(ABSOLUTE_PATH source)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME group)
        endif()
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
        # windows.h has macros for everyday words, such as `near` and `small`.
        if(source MATCHES "_windows[.]cpp$")
            set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endfunction()

# The options that a precompiled header and its users must have in common.
function(ghostline_set_options target)
    if(NOT MSVC)
        # Fused multiply-adds would round tuning and noise differently from machine to machine.
        target_compile_options(${target} PRIVATE -ffp-contract=off
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # Joined sources count as headers, which should not use their anonymous namespaces.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
        # By default it spends a tenth of its time collecting garbage. With this it waits for 1 GB.
        target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=524288)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 raises these from inside std::optional and std::string, on correct code.
        target_compile_options(${target} PRIVATE
            -Wno-maybe-uninitialized -Wno-array-bounds -Wno-restrict -Wno-stringop-overread)
    endif()
    if(GHOSTLINE_WERROR)
        set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
    endif()
endfunction()

# A target that only precompiles headers, for others to share: the commonest, and any that follow.
function(ghostline_precompile target)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(${target} OBJECT EXCLUDE_FROM_ALL "${source}")
    ghostline_set_options(${target})
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set>
        <span> <string> <unordered_map> <utility> <variant> <vector> ${ARGN})
    # File by file, these would hide a missing include.
    if(NOT GHOSTLINE_UNITY STREQUAL files)
        target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/core")
        target_precompile_headers(${target} PRIVATE
            <fmt/core.h> "${PROJECT_SOURCE_DIR}/core/model/project.h")
    endif()
endfunction()

# Gives a target the project's options, joined sources and precompiled headers. A second argument
# names other headers than the usual, by their target.
function(ghostline_configure target)
    ghostline_set_options(${target})
    ghostline_join_sources(${target})
    if(target IN_LIST GHOSTLINE_OPTIMISE)
        target_compile_options(${target} PRIVATE -O1)
    endif()
    if(NOT GHOSTLINE_UNITY STREQUAL targets)
        set(headers ${ARGN} ghostline_headers)
        list(GET headers 0 headers)
        target_precompile_headers(${target} REUSE_FROM ${headers})
    endif()
endfunction()

# For a target that spends its time in others. Lower than -O1 would slow those too, as the linker
# may give them this target's copy of a template.
function(ghostline_optimise_lightly target)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endfunction()

# The sources under `folder`. One whose name ends in that of a system is for that system alone.
function(ghostline_find_sources variable folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(linux|posix|web)[.]cpp$")
    elseif(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "_(desktop|linux|windows)[.]cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_(web|windows)[.]cpp$")
    endif()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Declares a static library from every source file under `folder`, and any that follow. The folder
# is the layer's include root, so a header is found only by targets that link its layer.
function(ghostline_layer target folder)
    ghostline_find_sources(sources ${folder})
    add_library(${target} STATIC ${sources} ${ARGN})
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    ghostline_configure(${target})
endfunction()
